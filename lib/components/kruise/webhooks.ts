import type { Construct } from 'constructs';
import { Manifest, when, type Complete } from '../../kit';
import type {
  LabelSelectorRequirement,
  MutatingWebhookConfiguration,
  ValidatingWebhook,
  ValidatingWebhookConfiguration,
} from '../../kube/k8s';
import { APPS, POLICY } from './crds';
import type { Features } from './gates';
import { EXEMPT, MUTATING_CONFIGURATION, ROLE_LABEL, VALIDATING_CONFIGURATION, WEBHOOK_SERVICE } from './names';
import type { KruiseConfig } from './props';

/** What sets one webhook apart from the others. */
interface Hook extends Pick<ValidatingWebhook, 'failurePolicy' | 'namespaceSelector' | 'objectSelector'> {
  name: string;
  /** The path after `/mutate-` or `/validate-`. */
  handler: string;
  group: string;
  versions: string[];
  operations: string[];
  resource: string;
}

const WRITES = ['CREATE', 'UPDATE'];
const WRITES_AND_DELETE = [...WRITES, 'DELETE'];
const NOT_KUBE_SYSTEM: LabelSelectorRequirement = {
  key: 'kubernetes.io/metadata.name',
  operator: 'NotIn',
  values: ['kube-system'],
};

const own = (kind: string, differences?: Partial<Hook>): Hook => ({
  name: kind,
  handler: `apps-kruise-io-v1alpha1-${kind}`,
  group: APPS,
  versions: ['v1alpha1'],
  operations: WRITES,
  resource: `${kind}s`,
  ...differences,
});

const statefulSet = (operations: string[]): Hook =>
  own('statefulset', { handler: 'apps-kruise-io-statefulset', versions: ['v1alpha1', 'v1beta1'], operations });

const pods = (name: string, resource: string, operations: string[]): Hook => ({
  name,
  handler: 'pod',
  group: '',
  versions: ['v1'],
  operations,
  resource,
  namespaceSelector: { matchExpressions: [{ key: ROLE_LABEL, operator: 'NotIn', values: [EXEMPT] }, NOT_KUBE_SYSTEM] },
});

/** Guards the deletion of those objects of a built-in kind that ask for it by a label. */
const protect = (kind: string, group: string, differences?: Partial<Hook>): Hook => ({
  name: kind,
  handler: kind,
  group,
  versions: ['v1'],
  operations: ['DELETE'],
  resource: `${kind}s`,
  failurePolicy: 'Ignore',
  objectSelector: { matchExpressions: [{ key: 'policy.kruise.io/delete-protection', operator: 'Exists' }] },
  namespaceSelector: { matchExpressions: [NOT_KUBE_SYSTEM] },
  ...differences,
});

const mutating = ({ podWebhooks }: Features): Hook[] => [
  ...when(podWebhooks, pods('pod', 'pods', ['CREATE'])),
  own('advancedcronjob'),
  own('broadcastjob'),
  own('cloneset'),
  own('containerrecreaterequest'),
  own('daemonset'),
  own('imagelistpulljob'),
  own('imagepulljob'),
  own('nodeimage'),
  own('sidecarset'),
  statefulSet(WRITES),
  own('uniteddeployment'),
];

const validating = ({ podWebhooks, networkProtection }: Features): Hook[] => [
  ...['deployment', 'replicaset', 'statefulset'].map((kind) =>
    protect(kind, 'apps', { name: `builtin${kind}`, handler: `apps-${kind}` }),
  ),
  protect('customresourcedefinition', 'apiextensions.k8s.io', { versions: ['v1', 'v1beta1'] }),
  protect('namespace', ''),
  ...when(
    networkProtection,
    protect('ingress', 'networking.k8s.io', { versions: ['v1', 'v1beta1'], resource: 'ingresses' }),
    protect('service', ''),
  ),
  ...when(podWebhooks, pods('pod', 'pods', ['UPDATE', 'DELETE']), pods('podeviction', 'pods/eviction', ['CREATE'])),
  own('resourcedistribution'),
  own('workloadspread'),
  own('advancedcronjob'),
  own('broadcastjob'),
  own('cloneset', { operations: WRITES_AND_DELETE }),
  own('daemonset'),
  own('imagelistpulljob'),
  own('imagepulljob'),
  own('nodeimage'),
  own('persistentpodstate', { handler: 'apps-kruise-io-persistentpodstate' }),
  own('podprobemarker', { handler: 'apps-kruise-io-podprobemarker' }),
  own('podunavailablebudget', { handler: 'policy-kruise-io-podunavailablebudget', group: POLICY }),
  own('sidecarset'),
  statefulSet(WRITES_AND_DELETE),
  own('uniteddeployment', { operations: WRITES_AND_DELETE }),
];

/**
 * The manager rebuilds the webhooks from the annotation `template`, and would so undo any change that is not in it.
 * The annotation is therefore written last, after every edit and patch.
 */
class MirroredConfiguration<T extends { webhooks?: unknown[] }> extends Manifest<T> {
  override toJson(): Complete<T> {
    const object = super.toJson();
    object.metadata.annotations = { ...object.metadata.annotations, template: JSON.stringify(object.webhooks ?? []) };
    return object;
  }
}

export function webhookConfigurations(
  scope: Construct,
  { namespace, webhooks: { timeoutSeconds }, externalCerts: { annotations } }: KruiseConfig,
  features: Features,
): [Manifest<MutatingWebhookConfiguration>, Manifest<ValidatingWebhookConfiguration>] {
  const webhooks = (action: 'mutate' | 'validate', hooks: Hook[]): ValidatingWebhook[] =>
    hooks.map(({ name, handler, group, versions, operations, resource, ...policy }) => ({
      name: `${action.charAt(0)}${name}.kb.io`,
      admissionReviewVersions: ['v1', 'v1beta1'],
      clientConfig: { service: { name: WEBHOOK_SERVICE, namespace, path: `/${action}-${handler}` } },
      failurePolicy: 'Fail',
      ...policy,
      rules: [{ apiGroups: [group], apiVersions: versions, operations, resources: [resource] }],
      sideEffects: 'None',
      timeoutSeconds,
    }));
  const apiVersion = 'admissionregistration.k8s.io/v1';
  return [
    new MirroredConfiguration<MutatingWebhookConfiguration>(scope, {
      apiVersion,
      kind: 'MutatingWebhookConfiguration',
      metadata: { name: MUTATING_CONFIGURATION, annotations },
      webhooks: webhooks('mutate', mutating(features)),
    }),
    new MirroredConfiguration<ValidatingWebhookConfiguration>(scope, {
      apiVersion,
      kind: 'ValidatingWebhookConfiguration',
      metadata: { name: VALIDATING_CONFIGURATION, annotations },
      webhooks: webhooks('validate', validating(features)),
    }),
  ];
}
