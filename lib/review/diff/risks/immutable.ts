import { textAt } from '../../../kube/fields';
import { FLUX_FORCE, SYNC_OPTIONS } from '../../../kube/gitops-annotations';
import { valueAt } from '../../../kube/json';
import { typeOf, type KubeObject } from '../../../kube/object';
import { Quantity } from '../../../kube/quantity';
import { RBAC_GROUP } from '../../../kube/rbac';
import type { Changed } from '../comparison';
import { describeField, reportField } from '../describe';
import { formatPath, startsWith, type FieldChange } from '../fields';
import { abridge } from '../lists';
import type { Finding, Risk } from './risk';

type Test = (field: FieldChange, pair: Changed) => boolean;

/** Any change at, above or below one of some dotted paths. */
function fixed(...paths: string[]): Test {
  const prefixes = paths.map((path) => path.split('.'));
  return ({ path }) => prefixes.some((prefix) => startsWith(path, prefix) || startsWith(prefix, path));
}

const inSpec = (...keys: string[]): Test => fixed(...keys.map((key) => `spec.${key}`));

const sealed: Test = (field, pair) =>
  pair.before.immutable === true && fixed('data', 'binaryData', 'immutable')(field, pair);

/** The server keeps the address that it has given out, unless the Service stops being headless or starts to. */
const address: Test = ({ path, before, after }, pair) =>
  formatPath(path) === 'spec.clusterIP' &&
  [pair.before, pair.after].every((service) => valueAt(service, ['spec', 'type']) !== 'ExternalName') &&
  (Boolean(before && after) || before === 'None' || after === 'None');

/** A volume can grow, and never shrink. */
const smallerClaim: Test = ({ path, before, after }) => {
  const [old, current] = [before, after].map((size) => Quantity.parse(size));
  return formatPath(path) === 'spec.resources.requests.storage' && !!old && !!current && current.compare(old) < 0;
};

const pod: Test = ({ path }) =>
  path[0] === 'spec' &&
  !/^(activeDeadlineSeconds|tolerations|schedulingGates)$/.test(path[1] ?? '') &&
  path[3] !== 'image';

const IMMUTABLE = new Map<string, readonly Test[]>([
  ['/ConfigMap', [sealed]],
  [
    '/PersistentVolumeClaim',
    [inSpec('accessModes', 'storageClassName', 'volumeMode', 'selector', 'dataSource'), smallerClaim],
  ],
  ['/Pod', [pod]],
  ['/ResourceQuota', [inSpec('scopes')]],
  ['/Secret', [sealed, fixed('type')]],
  ['/Service', [address]],
  ['apiextensions.k8s.io/CustomResourceDefinition', [inSpec('scope', 'names.kind')]],
  ['apps/DaemonSet', [inSpec('selector')]],
  ['apps/Deployment', [inSpec('selector')]],
  ['apps/ReplicaSet', [inSpec('selector')]],
  ['apps/StatefulSet', [inSpec('selector', 'serviceName', 'volumeClaimTemplates', 'podManagementPolicy')]],
  ['batch/Job', [inSpec('selector', 'template', 'completionMode', 'podFailurePolicy')]],
  ['networking.k8s.io/IngressClass', [inSpec('controller')]],
  ['node.k8s.io/RuntimeClass', [fixed('handler')]],
  [`${RBAC_GROUP}/ClusterRoleBinding`, [fixed('roleRef')]],
  [`${RBAC_GROUP}/RoleBinding`, [fixed('roleRef')]],
  ['scheduling.k8s.io/PriorityClass', [fixed('value', 'preemptionPolicy')]],
  ['storage.k8s.io/CSIDriver', [inSpec('attachRequired', 'volumeLifecycleModes')]],
  ['storage.k8s.io/StorageClass', [fixed('provisioner', 'parameters', 'reclaimPolicy', 'volumeBindingMode')]],
]);

export const immutableFields: Risk = {
  id: 'immutable',
  title: 'Immutable fields that change',
  find: ({ changed, redactor }) =>
    changed.flatMap((pair): Finding[] => {
      const tests = IMMUTABLE.get(typeOf(pair.after)) ?? [];
      const fields = pair.fields
        .filter((field) => tests.some((test) => test(field, pair)))
        .map((field) => describeField(reportField(field, redactor)));
      return fields.length > 0
        ? [[pair.after, `needs recreating, for ${abridge(fields, 2)}${byWhom(pair.after)}`]]
        : [];
    }),
};

/** A chart's hook changes with each of its settings, so it helps to know that nothing is left to do by hand. */
function byWhom({ metadata }: KubeObject): string {
  const asked = (key: string): string => textAt(metadata, 'annotations', key) ?? '';
  if (asked(FLUX_FORCE) === 'enabled') return '; Flux does that by itself';
  const options = asked(SYNC_OPTIONS);
  return options.includes('Force=true') && options.includes('Replace=true') ? '; Argo CD does that by itself' : '';
}
