/** The fields that no supported API server lets change. A test asks a real one about each. */
import { listAt, textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import type { KubeObject } from '../../../kube/object';
import { Quantity } from '../../../kube/quantity';
import { RBAC_GROUP } from '../../../kube/rbac';
import type { Changed } from '../comparison';
import { formatPath, sameJson, startsWith, type FieldChange } from '../fields';

export type Test = (field: FieldChange, pair: Changed) => boolean;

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

/** Any change in `spec`, but for those at or below some dotted paths there. */
function allBut(...keys: string[]): Test {
  const free = keys.map((key) => ['spec', ...key.split('.')]);
  return ({ path }) => path[0] === 'spec' && !free.some((prefix) => startsWith(path, prefix));
}

/** A field of `spec` that may be given a value if it has none. */
function onceSet(key: string): Test {
  const isIt = inSpec(key);
  return (field, pair) => isIt(field, pair) && Boolean(valueAt(pair.before.spec, key.split('.')));
}

/** A field of `spec` that the server fills in, and keeps if it is left out. Of a list, only the first item is fixed. */
function allocated(key: string): Test {
  return ({ path }, { before, after }) => {
    const [old, current] = [before, after].map(({ spec }) => [valueAt(spec, [key])].flat()[0]);
    return path[1] === key && Boolean(old && current) && old !== current;
  };
}

function only(holds: (pair: Changed) => boolean, test: Test): Test {
  return (field, pair) => test(field, pair) && holds(pair);
}

const onBothSides =
  (holds: (object: KubeObject) => boolean) =>
  ({ before, after }: Changed): boolean =>
    holds(before) && holds(after);

const staysBalanced = onBothSides(({ spec }) => textAt(spec, 'type') === 'LoadBalancer');

/** An indexed Job may change its completions along with its parallelism. */
function isInelastic({ after: { spec } }: Changed): boolean {
  return (
    textAt(spec, 'completionMode') !== 'Indexed' || valueAt(spec, ['completions']) !== valueAt(spec, ['parallelism'])
  );
}

/** Where its pods go may change until a Job that was made suspended has started. */
const jobTemplate: Test = (field, pair) =>
  inSpec('template')(field, pair) &&
  !(
    valueAt(pair.before.spec, ['suspend']) === true &&
    /^spec\.template\.(metadata|spec\.(nodeSelector|tolerations|schedulingGates|affinity\.nodeAffinity))/.test(
      formatPath(field.path),
    )
  );

const pod: Test = (field, pair) =>
  allBut('activeDeadlineSeconds', 'tolerations', 'schedulingGates')(field, pair) && field.path[3] !== 'image';

function losesToleration({ before, after }: Changed): boolean {
  const withoutTime = (toleration: unknown): object => ({ ...(Object(toleration) as object), tolerationSeconds: 0 });
  const current = listAt(after.spec, 'tolerations').map(withoutTime);
  return listAt(before.spec, 'tolerations').some((old) => !current.some((one) => sameJson(one, withoutTime(old))));
}

/** A range may gain a second address family. */
const range: Test = ({ path }, { before, after }) =>
  path[1] === 'cidrs' &&
  listAt(before.spec, 'cidrs').some((cidr, index) => cidr !== listAt(after.spec, 'cidrs')[index]);

export const IMMUTABLE = new Map<string, readonly Test[]>([
  ['/ConfigMap', [sealed]],
  ['/Node', [onceSet('podCIDR'), onceSet('podCIDRs'), onceSet('providerID')]],
  [
    '/PersistentVolume',
    [
      allBut(
        'accessModes',
        'capacity',
        'claimRef',
        'csi.controllerExpandSecretRef',
        'mountOptions',
        'nodeAffinity',
        'persistentVolumeReclaimPolicy',
        'storageClassName',
        'volumeAttributesClassName',
      ),
      onceSet('csi.controllerExpandSecretRef'),
      onceSet('nodeAffinity'),
    ],
  ],
  [
    '/PersistentVolumeClaim',
    [
      allBut('resources.requests.storage', 'volumeAttributesClassName', 'volumeName'),
      onceSet('volumeName'),
      smallerClaim,
    ],
  ],
  ['/Pod', [pod, only(losesToleration, inSpec('tolerations'))]],
  ['/ResourceQuota', [inSpec('scopes')]],
  ['/Secret', [sealed, fixed('type')]],
  [
    '/Service',
    [
      address,
      allocated('clusterIPs'),
      allocated('ipFamilies'),
      only(staysBalanced, allocated('healthCheckNodePort')),
      only(staysBalanced, inSpec('loadBalancerClass')),
    ],
  ],
  ['apiextensions.k8s.io/CustomResourceDefinition', [inSpec('scope', 'names.kind')]],
  ['apps/ControllerRevision', [fixed('data')]],
  ['apps/DaemonSet', [inSpec('selector')]],
  ['apps/Deployment', [inSpec('selector')]],
  ['apps/ReplicaSet', [inSpec('selector')]],
  ['apps/StatefulSet', [inSpec('selector', 'serviceName', 'volumeClaimTemplates', 'podManagementPolicy')]],
  [
    'batch/Job',
    [
      inSpec('selector', 'completionMode', 'podFailurePolicy', 'backoffLimitPerIndex', 'managedBy', 'successPolicy'),
      only(isInelastic, inSpec('completions')),
      jobTemplate,
    ],
  ],
  ['certificates.k8s.io/ClusterTrustBundle', [inSpec('signerName')]],
  ['discovery.k8s.io/EndpointSlice', [fixed('addressType')]],
  ['networking.k8s.io/IPAddress', [inSpec('parentRef')]],
  ['networking.k8s.io/IngressClass', [inSpec('controller')]],
  ['networking.k8s.io/ServiceCIDR', [range]],
  ['node.k8s.io/RuntimeClass', [fixed('handler')]],
  [`${RBAC_GROUP}/ClusterRoleBinding`, [fixed('roleRef')]],
  [`${RBAC_GROUP}/RoleBinding`, [fixed('roleRef')]],
  ['resource.k8s.io/ResourceClaim', [allBut()]],
  ['resource.k8s.io/ResourceClaimTemplate', [allBut()]],
  ['resource.k8s.io/ResourceSlice', [inSpec('driver', 'nodeName', 'pool.name')]],
  ['scheduling.k8s.io/PriorityClass', [fixed('value', 'preemptionPolicy')]],
  ['storage.k8s.io/CSIDriver', [inSpec('attachRequired', 'volumeLifecycleModes')]],
  ['storage.k8s.io/CSIStorageCapacity', [fixed('nodeTopology', 'storageClassName')]],
  ['storage.k8s.io/StorageClass', [fixed('provisioner', 'parameters', 'reclaimPolicy', 'volumeBindingMode')]],
  ['storage.k8s.io/VolumeAttachment', [allBut()]],
  ['storage.k8s.io/VolumeAttributesClass', [fixed('driverName', 'parameters')]],
]);
