/** The paths and names here are a format: repositories and running clusters refer to them. docs/delivery.md has it. */
import type { KubeObject } from '../kube/object';
import { withoutStringData } from '../kube/secrets';
import { needsDecryption } from '../synth/decryption';
import type { OrderedRelease } from '../synth/order';
import { holdsVariable } from '../synth/delivery/substitution';
import { unitsOf } from '../synth/delivery/units';
import { toYaml, toYamlStream } from '../yaml/write';
import { argoCdEntry } from './delivery/argo-cd';
import { fluxEntry } from './delivery/flux';
import { applyScript, type StageFiles } from './delivery/kubectl';
import { entryFolder, type Entry, type Overlay } from './delivery/paths';
import { encryptedFiles } from './encrypted';
import { fileNameOf } from './file-names';
import type { ClusterPlan } from '../synth/pipeline';

/** Whether a release's folder holds a file for each object, or one for all. */
export type FilePer = 'object' | 'release';

/** The text of each file of a cluster's folder, by its path there. Paths use `/` on every platform. */
export type Files = Map<string, string>;

const KUSTOMIZATION = 'kustomization.yaml';

export function layOut(cluster: ClusterPlan, filePer: FilePer): Files {
  const { releases } = cluster;
  const { delivery } = cluster.facts;
  const files: Files = new Map();
  const staged = new Map(releases.map((release) => [release, addRelease(files, release, filePer)]));
  // Or else kustomize sorts by kind, across releases. Within one that does no harm, and the option makes kubectl warn.
  files.set(KUSTOMIZATION, kustomization({ resources: releases.map(({ name }) => name) }, { order: 'fifo' }));
  files.set('apply.sh', applyScript(delivery, staged));
  if (delivery.tool === 'kubectl') return files;
  const { units } = unitsOf(cluster);
  const entry = delivery.tool === 'flux' ? fluxEntry(cluster, units, delivery) : argoCdEntry(cluster, units, delivery);
  const folder = entryFolder(delivery);
  addEntry(files, folder, entry, (object) => toYaml(cluster.finish(object, folder, cluster.path)));
  return files;
}

function addRelease(files: Files, ordered: OrderedRelease, filePer: FilePer): StageFiles[] {
  const { name: release, stages } = ordered;
  const add = (name: string, text: string): string => {
    files.set(`${release}/${name}`, text);
    return name;
  };
  // Flux fills no variable in base64.
  const stored = (json: KubeObject): KubeObject =>
    holdsVariable(json, ordered.declared.settings.substitute) ? json : withoutStringData(json);
  const staged = stages.map((stage): StageFiles => {
    const objects = stage.objects.map(({ json }) => json);
    const encrypted = encryptedFiles(ordered, stage.objects).map(([name, text]) => add(name, text));
    const clear = stage.objects.flatMap(({ json }) => (needsDecryption(json) ? [] : stored(json)));
    if (filePer === 'object' || clear.length === 0) {
      return { objects, encrypted, files: clear.map((json) => add(fileNameOf(json), toYaml(json))) };
    }
    // kubectl cannot apply a part of a file, so each stage has its own.
    const plain = stage.name === 'main' && `${release}.yaml` !== KUSTOMIZATION;
    return {
      objects,
      encrypted,
      files: [add(plain ? `${release}.yaml` : `${release}.${stage.name}.yaml`, toYamlStream(clear))],
    };
  });
  add(KUSTOMIZATION, kustomization({ resources: staged.flatMap((stage) => [...stage.files, ...stage.encrypted]) }));
  return staged;
}

function addEntry(
  files: Files,
  folder: string,
  { root, children, overlays, patches = new Map() }: Entry,
  write: (object: KubeObject) => string,
): void {
  const resources = [...children].map(([release, child]) => {
    if (!child) return `../${release}`;
    const name = `${child.kind.toLowerCase()}_${release}.yaml`;
    files.set(`${folder}/${name}`, write(child));
    return name;
  });
  files.set(`${folder}/${KUSTOMIZATION}`, kustomization({ resources }));
  for (const [path, overlay] of overlays) files.set(`${path}/${KUSTOMIZATION}`, kustomization(overlay));
  for (const [name, text] of patches) files.set(`${folder}/${name}`, text);
  // It is no resource of the folder: the root does not manage itself.
  files.set(`${folder}/root.yaml`, write(root));
}

function kustomization(overlay: Overlay, sortOptions?: { order: string }): string {
  return toYaml({ apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization', sortOptions, ...overlay });
}
