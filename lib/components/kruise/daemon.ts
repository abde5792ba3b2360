import {
  daemonSet,
  env,
  fieldRef,
  flags,
  hostPath,
  secretReferences,
  unlessEmpty,
  type Manifest,
  type Release,
} from '../../kit';
import type { DaemonSet, Volume } from '../../kube/k8s';
import { gatesFlag } from './gates';
import { DAEMON_ACCOUNT, ROLE_LABEL } from './names';
import { program } from './program';
import type { KruiseConfig } from './props';

const PROVIDER_CONFIG = '/credential-provider-config';
const PROVIDER_BINARIES = '/credential-provider-plugin';

/** The daemon's volumes, by the path that each is mounted at. */
function volumes(runtimeFolder: string, provider: KruiseConfig['daemon']['credentialProvider']): Map<string, Volume> {
  const mounted = new Map([['/hostvarrun', hostPath('runtime-socket', runtimeFolder, '')]]);
  if (!provider) return mounted;
  mounted.set(PROVIDER_CONFIG, { name: 'credential-provider-plugin-config', configMap: { name: provider.configMap } });
  mounted.set(PROVIDER_BINARIES, hostPath('credential-provider-plugin', provider.hostPath, ''));
  if (provider.awsCredentialsDir)
    mounted.set('/root/.aws', hostPath('aws-credentials-dir', provider.awsCredentialsDir, ''));
  return mounted;
}

export function nodeDaemon(release: Release, config: KruiseConfig): Manifest<DaemonSet> {
  const { namespace, daemon } = config;
  const { credentialProvider } = daemon;
  const mounted = volumes(
    daemon.socketLocation ?? release.cluster.traits?.runtimeFolder ?? '/var/run',
    credentialProvider,
  );
  const container = program(release, config, {
    name: 'daemon',
    command: ['/kruise-daemon'],
    args: flags({
      logtostderr: true,
      v: daemon.logLevel,
      addr: `:${daemon.port}`,
      'feature-gates': gatesFlag(config.featureGates),
      'socket-file': daemon.socketFile,
      'enable-pprof': daemon.pprof,
      'pprof-addr': daemon.pprof ? daemon.pprofAddress : undefined,
      'plugin-config-file': credentialProvider && `${PROVIDER_CONFIG}/CredentialProviderPlugin.yaml`,
      'plugin-bin-dir': credentialProvider && PROVIDER_BINARIES,
    }),
    env: [...env({ NODE_NAME: fieldRef('spec.nodeName', 'v1') }), ...daemon.env],
    livenessProbe: {
      httpGet: { path: '/healthz', port: daemon.port, scheme: 'HTTP' },
      initialDelaySeconds: 60,
      periodSeconds: 10,
      timeoutSeconds: 1,
      successThreshold: 1,
      failureThreshold: 3,
    },
    resources: unlessEmpty(daemon.resources),
    volumeMounts: [...mounted].map(([mountPath, { name }]) => ({ name, mountPath, readOnly: true })),
  });
  const labels = { [ROLE_LABEL]: 'daemon' };
  const metadata = { name: 'kruise-daemon', namespace, labels };
  return daemonSet(release, metadata, {
    selector: labels,
    minReadySeconds: 3,
    updateStrategy: { type: 'RollingUpdate', rollingUpdate: { maxUnavailable: '10%' } },
    pod: {
      serviceAccountName: DAEMON_ACCOUNT,
      imagePullSecrets: secretReferences(config.pullSecrets),
      hostNetwork: true,
      dnsPolicy: 'ClusterFirstWithHostNet',
      terminationGracePeriodSeconds: 10,
      containers: [container],
      volumes: [...mounted.values()],
      affinity: unlessEmpty(daemon.affinity),
      nodeSelector: unlessEmpty(daemon.nodeSelector),
      tolerations: unlessEmpty(daemon.tolerations),
    },
  });
}
