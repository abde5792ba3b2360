/** The CEL rules of the kinds of 0.5, with the messages that the API server gives for them. */
import type { Schema } from '../../../kit';

type Rule = readonly [rule: string, message: string];
type Validations = Pick<Schema, 'x-kubernetes-validations'>;

function validations(...rules: Rule[]): Validations {
  return { 'x-kubernetes-validations': rules.map(([rule, message]) => ({ message, rule })) };
}

const RECREATE = 'delete and recreate';
const FIRST_START = 'it is consulted only at first bootstrap';
const IN_MEMORY = "has(self.storage) && has(self.storage.medium) && self.storage.medium == 'Memory'";
const WITH_AUTH = 'has(self.auth) && self.auth.enabled';

/** A field of the spec that can neither come, go nor change. */
function fixed(field: string, ifAdded: string, ifChanged: string, because = ''): Rule[] {
  const [now, before] = [`self.${field}`, `oldSelf.${field}`];
  return [
    [
      `has(${now}) == has(${before})`,
      `spec.${field} cannot be added to or removed from an existing cluster; ${ifAdded}`,
    ],
    [
      `!has(${now}) || !has(${before}) || ${now} == ${before}`,
      `spec.${field} is immutable post-create${because}; ${ifChanged}`,
    ],
  ];
}

function exactlyOne(parent: string, one: string, other: string): Rule {
  return [
    `has(self.${one}) != has(self.${other})`,
    `exactly one of ${parent}.${one} or ${parent}.${other} must be set`,
  ];
}

function exactSource(store: string, field: string, what: string): Rule {
  const path = `source.${store}.${field}`;
  return [
    `!has(self.source.${store}) || (has(self.${path}) && size(self.${path}) > 0)`,
    `bootstrap.restore.${path} must be the exact (non-empty) ${what} for a restore source`,
  ];
}

export const CLUSTER = validations(
  [
    `!(has(self.replicas) && self.replicas == 0 && ${IN_MEMORY})`,
    'spec.replicas=0 with spec.storage.medium=Memory is unsupported: pausing a memory-backed cluster wedges on resume. Delete and recreate the cluster instead.',
  ],
  [
    `!(${IN_MEMORY}) || quantity(string(self.storage.size)).isGreaterThan(quantity('0'))`,
    'spec.storage.size must be > 0 when spec.storage.medium=Memory (the tmpfs sizeLimit cannot be zero).',
  ],
  ...fixed('tls', RECREATE, `${RECREATE} the cluster to change TLS configuration`),
  ...fixed(
    'storage.storageClassName',
    RECREATE,
    `${RECREATE} the cluster to change the StorageClass`,
    " (a PVC's storageClassName itself is immutable, and the operator does not roll PVCs)",
  ),
  ...fixed('auth', RECREATE, `${RECREATE} the cluster to change auth configuration`),
  [
    `!(${WITH_AUTH}) || (has(self.tls) && has(self.tls.client))`,
    'spec.auth.enabled requires spec.tls.client (auth credentials must not cross a plaintext connection)',
  ],
  [
    `!(${WITH_AUTH}) || has(self.auth.rootCredentialsSecretRef)`,
    'spec.auth.enabled requires spec.auth.rootCredentialsSecretRef',
  ],
  ...fixed('bootstrap', FIRST_START, FIRST_START),
  [
    `!(has(self.bootstrap) && has(self.bootstrap.restore)) || !(${IN_MEMORY})`,
    "spec.bootstrap.restore is unsupported with spec.storage.medium=Memory: the restored data dir is tmpfs, so any seed Pod restart re-restores the snapshot — reverting writes (single member) or breaking the cluster with a fresh ID it can't rejoin (multi-member). Use persistent storage to restore.",
  ],
);

export const ONE_LOCATION = validations(exactlyOne('destination', 's3', 'pvc'));

export const EXACT_SOURCE = validations(
  exactSource('s3', 'key', 'object key'),
  exactSource('pvc', 'subPath', 'snapshot file path'),
);

export const FIXED_MEDIUM = validations([
  'self == oldSelf',
  `spec.storage.medium is immutable; ${RECREATE} the cluster to change the storage backend`,
]);

export const NEVER_SHRINKS = validations([
  'quantity(string(self)).compareTo(quantity(string(oldSelf))) >= 0',
  'spec.storage.size cannot be shrunk',
]);

export const CLIENT_TLS = validations(exactlyOne('spec.tls.client', 'serverSecretRef', 'certManager'), [
  '!has(self.certManager) || !has(self.operatorClientSecretRef)',
  'spec.tls.client.operatorClientSecretRef cannot be combined with certManager; use certManager.operatorClientIssuerRef',
]);

export const PEER_TLS = validations(exactlyOne('spec.tls.peer', 'secretRef', 'certManager'));
