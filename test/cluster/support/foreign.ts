import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { definedBy } from '../../../lib/kube/well-known';
import { groupOf, typeOf, type KubeObject } from '../../../lib/kube/object';
import { isBuiltInGroup } from '../../../lib/kube/scope';
import { pluralOf } from '../../../lib/synth/order/guards';
import { readManifests } from '../../../lib/yaml/manifests';
import { ROOT } from '../../support/cli';
import { binary } from './binaries';
import type { ApiServer } from './api-server';

const SHARED_CRDS = join(ROOT, '..', 'shared', 'foreign-crds.yaml');

/** A file or a folder with the CRDs of other projects, or empty for none. CONTRIBUTING.md says how to get them. */
const FOREIGN_CRDS = process.env.FOREIGN_CRDS ?? (existsSync(SHARED_CRDS) ? SHARED_CRDS : '');

export function parseObjects(yaml: string): KubeObject[] {
  return parseAllDocuments(yaml).flatMap((document) => document.toJS() ?? []);
}

/** Applies objects as the administrator, and waits for the CRDs among them. */
export function applyObjects(server: ApiServer, items: object[]) {
  if (items.length === 0) return;
  const list = JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
  const { status, stderr } = server.kubectl(['apply', '--server-side', '--field-manager=test', '-f', '-'], list);
  if (status !== 0) throw new Error(stderr);
  if (list.includes('"kind":"CustomResourceDefinition"')) server.awaitCrds();
}

let known: Map<string | undefined, KubeObject> | undefined;

function knownCrds() {
  if (!known) {
    const flux = execFileSync(binary('flux'), ['install', '--export'], { encoding: 'utf8', maxBuffer: 2 ** 26 });
    const given = FOREIGN_CRDS ? readManifests(FOREIGN_CRDS).map(({ json }) => json) : [];
    known = new Map([...given, ...parseObjects(flux)].map((object) => [definedBy(object), withoutHistory(object)]));
  }
  return known;
}

/** A CRD that was saved from a cluster names that cluster's revision of it, and perhaps a webhook that runs there. */
function withoutHistory({ apiVersion, kind, metadata: { name, annotations }, spec }: KubeObject): KubeObject {
  return { apiVersion, kind, metadata: { name, annotations }, spec: { ...(spec as object), conversion: undefined } };
}

/** Whether a type such as `argoproj.io/Application` has its real schema here. Flux's always do. */
export const hasRealSchema = (type: string) => knownCrds().has(type);

const announced = new Set<string>();

function announceStandIns(types: string[]) {
  const fresh = types.filter((type) => !announced.has(type)).sort();
  if (fresh.length === 0) return;
  for (const type of fresh) announced.add(type);
  process.stderr.write(`A CRD that takes any field stands in for ${fresh.join(', ')}. FOREIGN_CRDS gives real ones.\n`);
}

/** A CRD that takes any object of a kind. */
function standIn(object: KubeObject) {
  const group = groupOf(object);
  const plural = pluralOf(object.kind);
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}`, annotations: { 'api-approved.kubernetes.io': 'unapproved, a stand-in' } },
    spec: {
      group,
      names: { kind: object.kind, plural },
      scope: object.metadata.namespace ? 'Namespaced' : 'Cluster',
      versions: [{ name: object.apiVersion.split('/')[1], served: true, storage: true, schema }],
    },
  };
}

/** Installs the CRDs of the kinds that some objects use and do not define. */
export function installForeignKinds(server: ApiServer, objects: KubeObject[]) {
  const defined = new Set(objects.map(definedBy));
  const foreign = objects.filter((object) => !isBuiltInGroup(groupOf(object)) && !defined.has(typeOf(object)));
  const byType = new Map(foreign.map((object) => [typeOf(object), object]));
  announceStandIns([...byType.keys()].filter((type) => !hasRealSchema(type)));
  applyObjects(
    server,
    [...byType].map(([type, object]) => knownCrds().get(type) ?? standIn(object)),
  );
}
