/** What will be in the cluster beside the objects themselves. */
import { nearest } from '../../kube/errors';
import { productOf } from '../../kube/ecosystem/products';
import { secretMadeBy } from '../../kube/ecosystem/secret-makers';
import { append } from '../../kube/multimap';
import type { KubeObject } from '../../kube/object';
import type { Inventory } from './inventory';
import type { FieldPath, Violation } from './rule';
import { shared } from './shared';

/** One object's mention of another. */
export interface Reference {
  /** As kubectl takes it: `Secret`, `Role.rbac.authorization.k8s.io`. */
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
  readonly from: KubeObject;
  readonly path: FieldPath;
}

const BOOTSTRAP_ROLES =
  /^(ClusterRole\/(system:.*|cluster-admin|admin|edit|view)|Role\/(system:.*|extension-apiserver-authentication-reader))$/;
/** Beyond this many names, a guess is slow and seldom right. */
const MAX_CANDIDATES = 200;

const bareKind = (kind: string): string => kind.replace(/\..*/, '');

const madeAtRuntime = shared(({ all, surroundings }: Inventory): Set<string> => {
  const made = [
    ...all.objects.flatMap((object) => secretMadeBy(object) ?? []),
    ...(surroundings.provides ?? []).flatMap((name) => productOf(name).objects ?? []),
    ...(surroundings.elsewhere ?? []),
    { kind: 'ServiceAccount', name: 'default' },
    { kind: 'ConfigMap', name: 'kube-root-ca.crt' },
    { kind: 'Service', name: 'kubernetes', namespace: 'default' },
  ];
  return new Set(
    made.flatMap(({ kind, name, namespace }) => [`${kind}/${namespace ?? ''}/${name}`, `${kind}/*/${name}`]),
  );
});

const neighbours = shared(({ all }: Inventory) => {
  const names = new Map<string, string[]>();
  for (const { kind, metadata } of all.objects) append(names, `${kind}/${metadata.namespace ?? ''}`, metadata.name);
  return names;
});

function isPresent(inventory: Inventory, { kind, name, namespace }: Reference): boolean {
  if (inventory.all.find(kind, name, namespace)) return true;
  const made = madeAtRuntime(inventory);
  const bare = bareKind(kind);
  if (BOOTSTRAP_ROLES.test(`${bare}/${name}`)) return true;
  return made.has(`${bare}/${namespace || '*'}/${name}`) || made.has(`${bare}//${name}`);
}

/** A violation for each object's first mention of something that nothing here makes. */
export function* unresolved(
  inventory: Inventory,
  references: Iterable<Reference>,
  isMade?: (reference: Reference) => boolean,
): Iterable<Violation> {
  if (inventory.surroundings.alone) return;
  let last: { from?: KubeObject; reported: Set<string> } = { reported: new Set() };
  for (const reference of references) {
    if (isPresent(inventory, reference) || isMade?.(reference)) continue;
    const { name, namespace, from, path } = reference;
    const kind = bareKind(reference.kind);
    const target = `${kind} ${namespace ? `${namespace}/` : ''}${name}`;
    if (last.from !== from) last = { from, reported: new Set() };
    if (last.reported.has(target)) continue;
    last.reported.add(target);
    const candidates = neighbours(inventory).get(`${kind}/${namespace ?? ''}`) ?? [];
    const guess = candidates.length <= MAX_CANDIDATES ? nearest(name, candidates) : undefined;
    yield { object: from, path, message: `${target} is not among the objects${guess ? `, but "${guess}" is` : ''}.` };
  }
}
