/** Builds a kustomization with the user's kustomize. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { GroundworkError, type Problem } from '../../../kube/errors';
import { listAt, textAt } from '../../../kube/fields';
import { isMap, unlessEmpty } from '../../../kube/json';
import type { KubeObject } from '../../../kube/object';
import { parseDocuments, SourceDocument } from '../../../yaml/documents';
import { objectsIn, type SourceObject } from '../../../yaml/manifests';
import { findProgram } from '../../files/programs';
import { digestOf } from '../../helm/chart-files';
import { Broken, orBroken, OutOfReach } from '../failure';
import type { Tree } from '../tree';
import type { Workshop } from '../workshop';
import { Gathering, type Inflate } from './gather';
import { locator } from './origins';

const ORIGIN = 'config.kubernetes.io/origin';

export interface BuiltObject extends SourceObject {
  /** As kustomize printed it, which is the text in which Flux replaces variables. */
  readonly text: string;
  /** The name of the file that it is from. */
  readonly file?: string;
}

export interface Built {
  readonly objects: readonly BuiltObject[];
  readonly omitted: readonly Problem[];
}

export interface Buildable {
  readonly tree: Tree;
  readonly folder: string;
  /** In place of the folder's own. */
  readonly kustomization: SourceDocument;
  readonly inflate?: Inflate;
}

export async function build(workshop: Workshop, { tree, folder, kustomization, inflate }: Buildable): Promise<Built> {
  const { value, locate } = kustomization;
  const buildMetadata = [...new Set([...listAt(value, 'buildMetadata'), 'originAnnotations'])];
  const gathering = new Gathering(tree, inflate);
  await gathering.add(folder, new SourceDocument(isMap(value) ? { ...value, buildMetadata } : value, locate));
  const output = await kustomize(workshop, gathering, folder);
  const objects = output.split(/^---\n/m).flatMap((text) =>
    readBuilt(text).map(({ json, origin }) => {
      const file = gathering.resources.get(join(folder, /^path: (.*)$/m.exec(origin)?.[1] ?? ''))?.name;
      return { json, text, file, locate: locator(gathering, folder, json, origin) };
    }),
  );
  return { objects, omitted: gathering.omitted };
}

/** The object in a text that kustomize printed, without the note of its origin. */
export function readBuilt(text: string): { json: KubeObject; origin: string }[] {
  const objects = orBroken(() => objectsIn(parseDocuments(text, () => '')));
  return objects.map(({ json }) => {
    const { [ORIGIN]: origin = '', ...others } = json.metadata.annotations ?? {};
    if (unlessEmpty(others)) json.metadata.annotations = others;
    else delete json.metadata.annotations;
    return { json, origin };
  });
}

async function kustomize(workshop: Workshop, gathering: Gathering, folder: string): Promise<string> {
  const own = findProgram('kustomize');
  const program = own ?? findProgram('kubectl');
  if (!program) {
    throw new GroundworkError({ where: '--follow', message: 'needs kustomize or kubectl on the PATH. Install one.' });
  }
  const { size, mtimeMs } = statSync(program);
  return workshop.remembered([program, size, mtimeMs, folder, digestOf(gathering.files)].join(), async () => {
    const copy = workshop.stage(gathering.files);
    const args = [own ? 'build' : 'kustomize', '--load-restrictor=LoadRestrictionsNone', join(copy, folder)];
    const { output, failure } = await workshop.run(program, args);
    if (failure === undefined) return output;
    // Our own reader gives the line, where it finds the fault too.
    for (const file of gathering.resources.values()) {
      orBroken(() => objectsIn(file.documents.filter(({ value }) => textAt(value, 'kind') !== 'Kustomization')));
    }
    const reason = failure
      .replace(/^[^]*?^error: /im, '')
      .replaceAll(`${copy}/`, '')
      .replace(/\s+/g, ' ');
    if (gathering.omitted.length > 0) throw new OutOfReach(`${gathering.omitted[0]?.message} Without it: ${reason}`);
    throw new Broken(`kustomize cannot build it: ${reason}`);
  });
}
