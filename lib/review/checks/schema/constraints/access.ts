/** RBAC, admission and metadata. */
import { show } from '../../../../kube/errors';
import type * as k8s from '../../../../kube/k8s';
import { labelKey, subdomain } from '../formats';
import { firstRepeated } from '../keywords';
import { exactlyOne, forbid, isUnset, itemsOf, need, on, type Constraint, type Judge } from './constraint';

const RBAC_GROUP = 'rbac.authorization.k8s.io';
const ACCOUNT_NAME = subdomain();
const OWN_FINALIZERS = ['kubernetes', 'orphan', 'foregroundDeletion'];

function subject({ kind, apiGroup, name }: k8s.Subject, judge: Judge): void {
  const group = kind === 'ServiceAccount' ? '' : RBAC_GROUP;
  if (apiGroup && apiGroup !== group) judge.refuse('apiGroup', `must be ${show(group)} for a ${kind}.`, 'Remove it.');
  if (kind === 'ServiceAccount') judge.hold('name', name, ACCOUNT_NAME);
}

function clusterRoleBinding({ roleRef, subjects }: k8s.ClusterRoleBinding, judge: Judge): void {
  if (roleRef.kind === 'Role') judge.refuse(['roleRef', 'kind'], 'must be ClusterRole.', 'A RoleBinding binds a Role.');
  for (const [index, { kind, namespace }] of itemsOf(subjects)) {
    if (kind === 'ServiceAccount' && !namespace)
      judge.refuse(['subjects', index, 'namespace'], 'is missing.', undefined, 'required');
  }
}

function webhookRule(rule: k8s.RuleWithOperations, judge: Judge): void {
  for (const field of ['apiGroups', 'apiVersions', 'operations'] as const) {
    const items: readonly string[] = rule[field] ?? [];
    if (items.length > 1 && items.includes('*')) judge.refuse(field, 'can have nothing beside "*".');
  }
}

function webhook({ sideEffects, admissionReviewVersions }: k8s.ValidatingWebhook, judge: Judge): void {
  if (sideEffects === 'Some' || sideEffects === 'Unknown') judge.refuse('sideEffects', 'must be None or NoneOnDryRun.');
  if (!admissionReviewVersions.some((version) => /^v1(?:beta1)?$/.test(version))) {
    judge.refuse('admissionReviewVersions', 'has no version that the API server speaks.', 'Add v1.');
  }
}

function webhookNames({ webhooks }: k8s.ValidatingWebhookConfiguration, judge: Judge): void {
  const twice = firstRepeated((webhooks ?? []).map(({ name }) => name));
  if (twice) judge.refuse('webhooks', `has two named ${show(twice)}.`, 'Rename one.');
}

function metadata({ finalizers, ownerReferences }: k8s.ObjectMeta, judge: Judge): void {
  for (const [index, name] of itemsOf(finalizers)) judge.hold(['finalizers', index], name, labelKey);
  if (ownerReferences && ownerReferences.filter(({ controller }) => controller).length > 1) {
    judge.refuse('ownerReferences', 'has two controllers.');
  }
}

/** The core and network groups demand a domain, and the others only warn. */
function finalizerDomains(object: { metadata?: k8s.ObjectMeta }, judge: Judge): void {
  for (const [index, name] of itemsOf(object.metadata?.finalizers)) {
    if (!name || name.includes('/') || OWN_FINALIZERS.includes(name)) continue;
    judge.refuse(
      ['metadata', 'finalizers', index],
      'needs a domain and a slash.',
      'Write it like "example.org/keep".',
      'name',
    );
  }
}

const STRICT_ON_FINALIZERS = `ConfigMap CronJob DaemonSet Deployment Ingress Job Namespace NetworkPolicy PersistentVolume
  PersistentVolumeClaim Pod ReplicaSet Secret Service ServiceAccount StatefulSet`;

export const ACCESS_CONSTRAINTS: readonly Constraint[] = [
  ...STRICT_ON_FINALIZERS.split(/\s+/).map((kind) => on(kind, finalizerDomains)),
  on<k8s.AggregationRule>('AggregationRule', (rule, judge) => need(judge, rule, ['clusterRoleSelectors'])),
  on('ApiextensionsV1WebhookClientConfig', exactlyOne('service', 'url')),
  on('ClusterRoleBinding', clusterRoleBinding),
  on('MutatingWebhook', webhook),
  on('MutatingWebhookConfiguration', webhookNames),
  on('ObjectMeta', metadata),
  on<k8s.PolicyRule>('PolicyRule', (rule, judge) => {
    if (isUnset(rule.nonResourceURLs)) need(judge, rule, ['apiGroups', 'resources']);
    else forbid(judge, rule, ['apiGroups', 'resources', 'resourceNames'], 'nonResourceURLs');
  }),
  on<k8s.Role>('Role', ({ rules }, judge) => {
    for (const [index, { nonResourceURLs }] of itemsOf(rules)) {
      if (!isUnset(nonResourceURLs)) judge.refuse(['rules', index, 'nonResourceURLs'], 'is only for a ClusterRole.');
    }
  }),
  on('RuleWithOperations', webhookRule),
  on('Subject', subject),
  on('ValidatingWebhook', webhook),
  on('ValidatingWebhookConfiguration', webhookNames),
  on('WebhookClientConfig', exactlyOne('service', 'url')),
];
