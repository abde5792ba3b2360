/** The certificates with which the servers know each other, and the key that signs writes. */
import type { Construct } from 'constructs';
import { certificate, issuer, script, unlessEmpty, type Manifest, type Release } from '../../../kit';
import type { Job, Volume, VolumeMount } from '../../../kube/k8s';
import { createIfAbsent } from '../../create-if-absent';
import { CERTIFICATES, SEAWEEDFS } from '../../seaweedfs';
import { named, type Settings } from './settings';

const SECURITY_CONFIG = `${SEAWEEDFS}-security-config`;
const ROLES = ['volume', 'master', 'filer', 'admin', 'worker', 'client'];
const MOUNTED = ['ca', 'master', 'volume', 'filer', 'client'];

const secretOf = (role: string): string => `${SEAWEEDFS}-${role}-cert`;

export const SECURITY_VOLUMES: Volume[] = [
  { name: 'security-config', configMap: { name: SECURITY_CONFIG } },
  ...MOUNTED.map((role) => ({ name: `${role}-cert`, secret: { secretName: secretOf(role) } })),
];

export const SECURITY_MOUNTS: VolumeMount[] = [
  { name: 'security-config', readOnly: true, mountPath: '/etc/seaweedfs/security.toml', subPath: 'security.toml' },
  ...MOUNTED.map((role) => ({ name: `${role}-cert`, readOnly: true, mountPath: `${CERTIFICATES}/${role}/` })),
];

export function certificates(scope: Construct, settings: Settings): void {
  const { namespace } = settings;
  const { commonName, ipAddresses, keyAlgorithm, keySize, duration, renewBefore } = settings.config.certificates;
  const root = issuer(scope, named(settings, undefined, `${SEAWEEDFS}-issuer`), { selfSigned: {} });
  certificate(scope, named(settings, undefined, secretOf('ca')), {
    secretName: secretOf('ca'),
    commonName: `${SEAWEEDFS}-root-ca`,
    isCA: true,
    duration: '87600h',
    renewBefore: '720h',
    issuerRef: { name: root.name, kind: 'Issuer' },
  });
  const authority = issuer(scope, named(settings, undefined, `${SEAWEEDFS}-ca-issuer`), {
    ca: { secretName: secretOf('ca') },
  });

  // The chart's domain, whatever the cluster's: the servers call each other by shorter names.
  const domains = [namespace, `${namespace}.svc`, `${namespace}.svc.cluster.local`];
  const podsOf = (role: string): string[] =>
    ['', ...domains.map((domain) => `.${domain}`)].map((rest) => `*.${SEAWEEDFS}-${role}${rest}`);
  for (const role of ROLES) {
    const isIdle = role === 'admin' || role === 'worker';
    certificate(scope, named(settings, role === 'client' ? undefined : role, secretOf(role)), {
      secretName: secretOf(role),
      issuerRef: { name: authority.name, kind: 'Issuer' },
      commonName,
      subject: { organizations: ['SeaweedFS CA'] },
      dnsNames: isIdle ? podsOf(role) : [...domains.map((domain) => `*.${domain}`), ...podsOf('master')],
      ipAddresses: unlessEmpty(ipAddresses),
      privateKey: { algorithm: keyAlgorithm, size: keySize },
      duration,
      renewBefore,
    });
  }
}

export function signingKeyJob(release: Release, { namespace, config }: Settings): Manifest<Job> {
  return createIfAbsent(release, {
    name: `${SEAWEEDFS}-signing-key`,
    namespace,
    creates: [{ kind: 'ConfigMap', name: SECURITY_CONFIG, fill: ['security_config', CERTIFICATES, ...ROLES] }],
    functions: script(__dirname, 'security-config.sh'),
    image: config.signingKeyJob.image,
  });
}
