import { show } from '../../../../kube/errors';
import { textAt } from '../../../../kube/fields';
import { groupOf, type KubeObject } from '../../../../kube/object';
import { isBuiltInGroup } from '../../../../kube/scope';
import { providersOf } from '../../../../kube/ecosystem/products';
import type { BuiltInRule, Inventory } from '../../inventory';
import { dnsLabel, pathSegment, serviceName, subdomain, type Format } from '../../schema/formats';
import { isUnnamed } from '../../unnamed';

const LABEL = dnsLabel();
const SUBDOMAIN = subdomain();
const FREELY_NAMED = `APIService CSIDriver CertificateSigningRequest ClusterRole ClusterRoleBinding ClusterTrustBundle Event
  IPAddress PodDisruptionBudget Role RoleBinding`;

/** Kubernetes' own kinds whose names are not subdomains. */
const NAME_FORMATS = new Map<string, Format>([
  ['Namespace', LABEL],
  ['StatefulSet', LABEL],
  ['Service', serviceName],
  // These names become the value of a label, a CronJob's with a suffix.
  ['Job', subdomain(63)],
  ['CronJob', subdomain(52)],
  ...FREELY_NAMED.split(/\s+/).map((kind) => [kind, pathSegment] as const),
]);

export const invalidName: BuiltInRule = {
  id: 'invalid-name',
  severity: 'error',
  reason: 'The API server refuses names that break its syntax, which differs by kind and field.',
  mend: 'Rename it, and whatever refers to it.',
  *check(inventory) {
    for (const object of inventory.all.objects) {
      const { name, namespace } = object.metadata;
      const format = formatOf(object, inventory);
      const path = ['metadata', 'name'];
      if (!format.test(name) && !isUnnamed(object))
        yield { object, path, message: `must be ${format.expected}, not ${show(name)}.` };
      const derived = derivedName(object);
      if (derived && derived !== name) yield { object, path, message: `must be ${show(derived)}, as its spec says.` };
      if (namespace && !LABEL.test(namespace) && !inventory.isClusterScoped(object)) {
        yield {
          object,
          path: ['metadata', 'namespace'],
          message: `must be ${LABEL.expected}, not ${show(namespace)}.`,
        };
      }
    }
    yield* inventory.validation.faultsOf('name');
  },
};

function formatOf(object: KubeObject, { validation }: Inventory): Format {
  const group = groupOf(object);
  if (isBuiltInGroup(group)) return NAME_FORMATS.get(object.kind) ?? SUBDOMAIN;
  if (SUBDOMAIN.test(object.metadata.name)) return SUBDOMAIN;
  // An aggregated API may name its objects as it likes, and a CRD's kind may not.
  return validation.definitionOf(object) || providersOf(group).length > 0 ? SUBDOMAIN : pathSegment;
}

function derivedName(object: KubeObject): string | undefined {
  if (object.kind !== 'CustomResourceDefinition' && object.kind !== 'APIService') return undefined;
  const first = textAt(object, 'spec', 'names', 'plural') ?? textAt(object, 'spec', 'version');
  const group = textAt(object, 'spec', 'group');
  return first && group && `${first}.${group}`;
}
