import { statedRules } from '../access/rules';
import { compareText } from '../../kube/json';
import { groupOf, identityOf, type KubeObject } from '../../kube/object';
import { RBAC_GROUP } from '../../kube/rbac';
import { isClusterScoped } from '../../kube/scope';
import { isEncrypted } from '../../kube/sops';
import { Deliveries, NO_LAYOUT, type Layout } from './deliveries';
import { withoutEnvelope } from './encrypted';
import { compareFields, sameJson, type FieldChange } from './fields';
import { Allowance, permissionsBeyond } from './grants';
import { Ignore } from './ignore';
import { isRespelt, meaningOf } from './meaning';
import { Redactor } from './redact';

/** The objects of one side by identity, in a fixed order. */
export type Side = ReadonlyMap<string, KubeObject>;

/** One cluster's objects by the identity under which the server stores them, and where they lie. */
export interface Manifests {
  readonly objects: ReadonlyMap<string, { readonly json: KubeObject }>;
  readonly layout: Layout;
}

/** An object that both sides have, with different meanings. */
export interface Changed {
  readonly before: KubeObject;
  readonly after: KubeObject;
  readonly fields: readonly FieldChange[];
}

/** Two sets of objects, matched. Every part of a report is worked out from this. */
export interface Comparison {
  readonly before: Side;
  readonly after: Side;
  readonly added: readonly KubeObject[];
  readonly removed: readonly KubeObject[];
  readonly changed: readonly Changed[];
  readonly unchanged: readonly KubeObject[];
  readonly deliveries: Readonly<Record<'before' | 'after', Deliveries>>;
  readonly redactor: Redactor;
}

/** As with `kubectl apply`, the last object of a name wins. */
export function compare(
  oldObjects: readonly KubeObject[],
  newObjects: readonly KubeObject[],
  [oldLayout, newLayout]: readonly [Layout, Layout] = [NO_LAYOUT, NO_LAYOUT],
): Comparison {
  const keyed = (objects: readonly KubeObject[]): Manifests['objects'] =>
    new Map(objects.map(asStored).map((json) => [identityOf(json), { json }]));
  return compareSides(
    { objects: keyed(oldObjects), layout: oldLayout },
    { objects: keyed(newObjects), layout: newLayout },
  );
}

export function compareSides(old: Manifests, current: Manifests, ignore: Ignore = new Ignore()): Comparison {
  const [before, after] = [sideOf(old), sideOf(current)];
  const added: KubeObject[] = [];
  const changed: Changed[] = [];
  const unchanged: KubeObject[] = [];
  for (const [identity, object] of after) {
    const was = before.get(identity);
    const fields = was ? differences(was, object).filter((field) => !ignore.dropsField(object, field)) : [];
    if (!was) added.push(object);
    else if (fields.length > 0) changed.push({ before: was, after: object, fields });
    else unchanged.push(object);
  }
  const removed: KubeObject[] = [];
  for (const [identity, object] of before)
    if (!after.has(identity) && !ignore.dropsObject(object)) removed.push(object);
  const deliveries = { before: new Deliveries(before, old.layout), after: new Deliveries(after, current.layout) };
  const redactor = new Redactor([...before.values(), ...after.values()]);
  return {
    before,
    after,
    added: added.filter((object) => !ignore.dropsObject(object)),
    removed,
    changed,
    unchanged,
    deliveries,
    redactor,
  };
}

/** How two versions of an object differ in meaning. */
export function differences(before: KubeObject, after: KubeObject): FieldChange[] {
  if (sameJson(before, after)) return [];
  if (isEncrypted(before) || isEncrypted(after)) return withoutEnvelope(fieldChanges(before, after), before, after);
  if (!isRole(after)) return fieldChanges(before, after);
  const [old, current] = [statedRules(before), statedRules(after)];
  return [
    ...fieldChanges({ ...before, rules: undefined }, { ...after, rules: undefined }),
    ...permissionsBeyond(old, new Allowance(current)).map((lost) => ({ path: ['rules'], before: lost })),
    ...permissionsBeyond(current, new Allowance(old)).map((gained) => ({ path: ['rules'], after: gained })),
  ];
}

function fieldChanges(before: KubeObject, after: KubeObject): FieldChange[] {
  return compareFields(meaningOf(before), meaningOf(after)).filter((field) => !isRespelt(after, field));
}

export function isRole(object: KubeObject): boolean {
  return groupOf(object) === RBAC_GROUP && (object.kind === 'Role' || object.kind === 'ClusterRole');
}

function sideOf({ objects }: Manifests): Side {
  const side = new Map<string, KubeObject>();
  for (const identity of [...objects.keys()].sort(compareText)) {
    const source = objects.get(identity);
    if (source) side.set(identity, source.json);
  }
  return side;
}

/** The server ignores the namespace that some charts give a cluster-scoped object. */
export function asStored(object: KubeObject): KubeObject {
  return isClusterScoped(object) ? inNamespace(object, undefined) : object;
}

export function inNamespace(object: KubeObject, namespace: string | undefined): KubeObject {
  return object.metadata.namespace === namespace ? object : { ...object, metadata: { ...object.metadata, namespace } };
}
