/** Issues Hubble's certificates inside the cluster, so that the output holds no key. */
import { allow, custom, grantInNamespace, serviceAccount, when, type Release } from '../../../../kit';
import type { JobSpec } from '../../../../kube/k8s';
import { digestOf, metadataOf } from '../../metadata';
import type { CertgenConfig } from '../../props/hubble-tls';
import type { Settings } from '../../settings';
import { named, PART_OF } from '../../shared';
import { containerOf, podOf } from '../../workloads/pods';
import { SECRETS, type HubbleCertificate } from './certificates';

const NAME = 'hubble-generate-certs';
const AUTHORITY = 'cilium-ca';
const APP = { 'k8s-app': NAME };

export function certgenObjects(
  scope: Release,
  settings: Settings,
  certgen: CertgenConfig,
  certificates: readonly HubbleCertificate[],
): void {
  const { namespace, upstream, hubble } = settings;
  const annotations = hubble?.annotations;
  grantInNamespace(scope, {
    metadata: metadataOf(settings, NAME, PART_OF, annotations),
    to: serviceAccount(scope, metadataOf(settings, NAME, {}, annotations)),
    rules: [
      allow(['create'], '', 'secrets'),
      { ...allow(['update'], '', 'secrets'), resourceNames: Object.values(SECRETS) },
      { ...allow(['get', 'update'], '', 'secrets'), resourceNames: [AUTHORITY] },
    ],
  });
  for (const name of [...when(certgen.generateCa, AUTHORITY), ...certificates.map((each) => each.name)]) {
    scope.declare({ creates: [{ kind: 'Secret', name, namespace }] });
  }

  const labels = { ...APP, ...named(NAME) };
  const spec = jobSpec(scope, settings, certgen, certificates);
  // A Job's pods cannot change, so a new spec is a new Job. It never expires, since the next apply would run it again.
  const digest = digestOf([spec, ...scope.cluster.facts.images.pullSecrets]).slice(0, 10);
  const once = metadataOf(settings, `${NAME}-${digest}`, labels, { ...certgen.jobAnnotations, ...annotations });
  custom(scope, { apiVersion: 'batch/v1', kind: 'Job' }, once, spec);

  if (certgen.schedule === false) return;
  const { ttlSecondsAfterFinished: ttl } = certgen;
  const renewal = metadataOf(settings, NAME, labels, { ...annotations, ...certgen.cronJobAnnotations });
  custom(scope, { apiVersion: 'batch/v1', kind: 'CronJob' }, renewal, {
    schedule: certgen.schedule,
    concurrencyPolicy: 'Forbid',
    ...(upstream.has('jobHistory') && { successfulJobsHistoryLimit: 3, failedJobsHistoryLimit: 1 }),
    jobTemplate: { spec: { ...spec, ttlSecondsAfterFinished: ttl === false ? undefined : ttl } },
  });
}

function jobSpec(
  scope: Release,
  settings: Settings,
  certgen: CertgenConfig,
  certificates: readonly HubbleCertificate[],
): JobSpec {
  const { namespace, upstream } = settings;
  const container = {
    ...containerOf(scope, 'certgen', upstream.images.certgen, certgen),
    terminationMessagePolicy: undefined,
    command: ['/usr/bin/cilium-certgen'],
    args: [
      ...when(settings.debug, '--debug'),
      `--ca-generate=${certgen.generateCa}`,
      '--ca-reuse-secret',
      `--ca-secret-namespace=${namespace}`,
      `--ca-secret-name=${AUTHORITY}`,
      '--ca-common-name=Cilium CA',
      ...when(upstream.has('caValidity'), '--ca-enforce-validity-throughout-leaves-duration=true'),
    ],
    env: [{ name: 'CILIUM_CERTGEN_CONFIG', value: orders(namespace, certgen, certificates) }],
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } },
  };
  return {
    template: {
      metadata: { labels: { ...APP, ...certgen.podLabels } },
      spec: {
        ...podOf(settings, certgen, NAME),
        serviceAccount: upstream.has('expiringCertgen') ? NAME : undefined,
        securityContext: { seccompProfile: { type: 'RuntimeDefault' } },
        hostNetwork: false,
        restartPolicy: 'OnFailure',
        containers: [container],
      },
    },
  };
}

/** certgen's list of what to issue. It is a variable's text, so it is laid out as the chart's is, quotes included. */
function orders(namespace: string, { validityDays }: CertgenConfig, all: readonly HubbleCertificate[]): string {
  const list = (items: readonly string[]): string[] => items.map((item) => `  - ${item}`);
  const lines = all.flatMap(({ name, commonName, dnsNames, ipAddresses, usages }) => [
    `- name: ${name}`,
    `  namespace: ${namespace}`,
    `  commonName: "${commonName}"`,
    '  hosts:',
    ...list([...dnsNames, ...ipAddresses].map((host) => JSON.stringify(host))),
    '  usage:',
    ...list(usages),
    `  validity: ${validityDays * 24}h`,
  ]);
  return ['certs:', ...lines, ''].join('\n');
}
