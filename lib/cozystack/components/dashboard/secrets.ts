import type { Manifest, Release } from '../../../kit';
import type { Job, SecretKeySelector } from '../../../kube/k8s';
import { createIfAbsent, randomKey } from '../../create-if-absent';
import type { DashboardConfig } from './props';

const SECRETS = {
  // oauth2-proxy takes 16, 24 or 32 bytes, and the token proxy reads the same text as base64.
  cookie: { name: 'dashboard-auth-config', key: 'cookieSecret', length: 16 },
  client: { name: 'dashboard-client', key: 'client-secret-key', length: 32 },
};

export function secretKey(
  { secrets }: DashboardConfig,
  purpose: keyof typeof SECRETS,
): Required<Pick<SecretKeySelector, 'name' | 'key'>> {
  return { name: secrets[purpose] ?? SECRETS[purpose].name, key: SECRETS[purpose].key };
}

/** Once there is a Job, it makes the client's Secret without OIDC too, so that OIDC can be turned on later. */
export function secretsJob(release: Release, { secrets, oidc, namespace }: DashboardConfig): Manifest<Job> | undefined {
  if (secrets.cookie && (secrets.client ?? !oidc)) return undefined;
  const unnamed = (['cookie', 'client'] as const)
    .filter((purpose) => !secrets[purpose])
    .map((purpose) => SECRETS[purpose]);
  return createIfAbsent(release, {
    name: 'dashboard-secrets',
    namespace,
    image: secrets.image,
    creates: unnamed.map(({ name, key, length }) => ({ kind: 'Secret', name, fill: randomKey(key, length) })),
  });
}
