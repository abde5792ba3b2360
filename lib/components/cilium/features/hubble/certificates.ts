/** The five certificates that Hubble may need. */
import { custom, unlessEmpty, when, type Release, type SettingProblem } from '../../../../kit';
import type { VolumeProjection } from '../../../../kube/k8s';
import { metadataOf } from '../../metadata';
import type { ServerTls } from '../../props/hubble-tls';
import type { Settings } from '../../settings';
import { servesMetrics, type Hubble } from './settings';

export const SECRETS = {
  server: 'hubble-server-certs',
  relayClient: 'hubble-relay-client-certs',
  relayServer: 'hubble-relay-server-certs',
  metrics: 'hubble-metrics-server-certs',
  uiClient: 'hubble-ui-client-certs',
};

export interface HubbleCertificate {
  /** The Secret that it is issued into. */
  readonly name: string;
  readonly commonName: string;
  readonly dnsNames: readonly string[];
  readonly ipAddresses: readonly string[];
  readonly usages: readonly string[];
  /** The user's own Secret, which the pods mount instead, and the prop that names it. */
  readonly own: { readonly secret?: string; readonly setting: string };
  readonly isMounted: boolean;
}

export function metricsServerName({ clusterName }: Settings): string {
  return `${clusterName}.hubble-metrics.cilium.io`;
}

export function certificatesOf(settings: Settings, { tls, relay, ui, metrics }: Hubble): HubbleCertificate[] {
  const relayName = '*.hubble-relay.cilium.io';
  const one = (
    name: string,
    commonName: string,
    setting: string,
    { secret, dnsNames = [], ipAddresses = [] }: Partial<ServerTls>,
    ...sides: string[]
  ): HubbleCertificate => ({
    name,
    commonName,
    dnsNames: [commonName, ...dnsNames],
    ipAddresses,
    usages: ['signing', 'key encipherment', ...sides.map((side) => `${side} auth`)],
    own: { secret, setting: `hubble.${setting}` },
    isMounted: name !== SECRETS.metrics || servesMetrics(metrics),
  });
  return [
    tls &&
      one(SECRETS.server, `*.${settings.clusterName}.hubble-grpc.cilium.io`, 'tls.secret', tls, 'server', 'client'),
    tls && relay && one(SECRETS.relayClient, relayName, 'relay.clientSecret', { secret: relay.clientSecret }, 'client'),
    relay?.tls && one(SECRETS.relayServer, relayName, 'relay.tls.secret', relay.tls, 'server'),
    metrics?.tls && one(SECRETS.metrics, metricsServerName(settings), 'metrics.tls.secret', metrics.tls, 'server'),
    relay?.tls &&
      ui &&
      one(SECRETS.uiClient, '*.hubble-ui.cilium.io', 'ui.clientSecret', { secret: ui.clientSecret }, 'client'),
  ].filter((certificate) => certificate !== undefined);
}

export function certificateErrors(hubble: Hubble, certificates: readonly HubbleCertificate[]): SettingProblem[] {
  if (!hubble.tls) {
    return [...when(hubble.metrics?.tls, 'metrics'), ...when(hubble.relay?.tls, 'relay')].map((part) => ({
      setting: `hubble.${part}.tls`,
      message: "needs Hubble's own TLS, which is off. Turn hubble.tls on, or this off.",
    }));
  }
  if (hubble.certificates.method !== 'own') return [];
  return certificates
    .filter(({ own }) => own.secret === undefined)
    .map(({ own, name }) => ({
      setting: own.setting,
      message: `is missing. Nothing issues Hubble's certificates, so name the Secret that stands for ${name}.`,
    }));
}

export function requestCertificate(
  scope: Release,
  settings: Settings,
  { issuer, validityDays }: Extract<Hubble['certificates'], { method: 'cert-manager' }>,
  { name, commonName, dnsNames, ipAddresses, usages }: HubbleCertificate,
): void {
  const metadata = metadataOf(settings, name, {}, settings.hubble?.annotations);
  custom(scope, { apiVersion: 'cert-manager.io/v1', kind: 'Certificate' }, metadata, {
    issuerRef: issuer,
    secretName: name,
    commonName,
    dnsNames,
    ipAddresses: unlessEmpty(ipAddresses),
    duration: `${validityDays * 24}h0m0s`,
    privateKey: { rotationPolicy: 'Always' },
    isCA: false,
    usages,
  });
}

/** A certificate's Secret as the files `<side>.crt` and `<side>.key`, and with `authority`, that of its CA. */
export function keyPair(
  name: string,
  side: 'client' | 'server',
  authority?: string,
  optional?: true,
): VolumeProjection {
  const items = [
    { key: 'tls.crt', path: `${side}.crt` },
    { key: 'tls.key', path: `${side}.key` },
    ...(authority ? [{ key: 'ca.crt', path: authority }] : []),
  ];
  return { secret: { name, optional, items } };
}
