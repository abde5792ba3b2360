import type { Construct } from 'constructs';
import { deployment, env, flags, onePerNode, schedulingOf, type Manifest } from '../../../kit';
import type { Container, Deployment } from '../../../kube/k8s';
import { PORTS } from '../services';
import type { Settings } from '../settings';
import * as parts from './parts';
import { mounts, readOnly, volumes } from './volumes';

const NAME = 'kube-ovn-controller';

export function controller(scope: Construct, settings: Settings): Manifest<Deployment> {
  const metadata = { name: NAME, namespace: settings.namespace };
  const notInterconnectionGateway = { key: 'ovn.kubernetes.io/ic-gw', operator: 'NotIn', values: ['true'] };
  return deployment(scope, metadata, {
    ...parts.labelled(NAME),
    overrides: schedulingOf(settings.controller),
    replicas: settings.controller.replicas ?? settings.masters.addresses.length,
    strategy: parts.rolling('0%', '100%'),
    pod: {
      ...parts.networkPod('ovn', 'cluster'),
      tolerations: parts.EVICTABLE,
      affinity: {
        nodeAffinity: {
          preferredDuringSchedulingIgnoredDuringExecution: [
            { weight: 100, preference: { matchExpressions: [notInterconnectionGateway] } },
          ],
        },
        podAntiAffinity: onePerNode({ app: NAME }),
      },
      initContainers: [parts.takeOwnership(settings, 'kube-ovn-log')],
      containers: [manager(settings)],
      volumes: volumes(settings, 'localtime', 'kube-ovn-log', 'ovn-log', 'kube-ovn-tls'),
    },
  });
}

function manager(settings: Settings): Container {
  return {
    ...parts.container(settings, NAME),
    args: ['/kube-ovn/start-controller.sh', ...controllerFlags(settings)],
    securityContext: parts.unprivileged(settings, 'NET_BIND_SERVICE', 'NET_RAW'),
    env: env({
      ENABLE_SSL: Boolean(settings.tls),
      KUBE_OVN_TLS_ROTATION_INTERVAL: settings.upstream.has('tlsRotation')
        ? settings.tlsOptions.rotationInterval
        : undefined,
      POD_NAME: parts.POD_NAME,
      POD_NAMESPACE: parts.POD_NAMESPACE,
      NODE_NAME: parts.NODE_NAME,
      ...parts.databaseVariables(settings, 'NB', 'SB'),
      POD_IP: parts.POD_IP,
      POD_IPS: parts.POD_IPS,
      ENABLE_BIND_LOCAL_IP: settings.bindLocalIp,
    }),
    resources: settings.controller.resources,
    volumeMounts: mounts(readOnly('localtime'), 'kube-ovn-log', 'ovn-log', 'kube-ovn-tls'),
    readinessProbe: parts.httpProbe(settings, PORTS.controller, '/readyz', { periodSeconds: 3 }),
    livenessProbe: parts.httpProbe(settings, PORTS.controller, '/livez', {
      initialDelaySeconds: 300,
      periodSeconds: 7,
      failureThreshold: 5,
    }),
  };
}

/** In the chart's order, empty ones included: any other list would restart the pods of whoever switches. */
function controllerFlags(settings: Settings): string[] {
  const { addressing, defaultSubnet, vlan, features, controller, cni, externalGateway } = settings;
  const { leaseDuration, renewDeadline, retryPeriod } = controller.leaderElection;
  const first = flags({
    'leader-elect-lease-duration': leaseDuration,
    'leader-elect-renew-deadline': renewDeadline,
    'leader-elect-retry-period': retryPeriod,
    'default-ls': defaultSubnet.name,
    'default-cidr': addressing.pods,
    'default-gateway': addressing.gateway,
    'default-gateway-check': defaultSubnet.checkGateway,
    'default-logical-gateway': defaultSubnet.logicalGateway,
    'default-u2o-interconnection': defaultSubnet.underlayToOverlay,
    'default-exclude-ips': defaultSubnet.excludeIps,
    'cluster-router': settings.defaultVpc,
    'node-switch': settings.joinSubnet.name,
    'node-switch-cidr': addressing.join,
    'service-cluster-ip-range': addressing.services,
    v: settings.logVerbosity || undefined,
    'network-type': settings.networkType,
    'default-provider-name': vlan.provider,
    'default-interface-name': vlan.interface ?? '',
    'default-exchange-link-name': vlan.exchangeLinkName,
    'default-vlan-name': vlan.name,
    'default-vlan-id': vlan.id,
    'ls-dnat-mod-dl-dst': features.dnatRewritesMac,
    'ls-ct-skip-dst-lport-ips': features.skipConntrackBetweenPorts,
    'pod-nic-type': cni.podNicType,
    'enable-lb': features.loadBalancer,
    'enable-np': features.networkPolicy,
    'np-enforcement': features.policyEnforcement,
    'enable-eip-snat': features.eipSnat,
    'external-gateway-config-ns': externalGateway.configNamespace,
    'external-gateway-switch': externalGateway.switch,
    'enable-external-vpc': features.externalVpc,
    'enable-ecmp': features.ecmp,
    ...parts.LOG_TO_BOTH,
    'gc-interval': controller.gcIntervalSeconds,
    'inspect-interval': controller.inspectIntervalSeconds,
    ...parts.logFile(NAME),
    'enable-lb-svc': features.loadBalancerServices,
    'keep-vm-ip': features.keepVmIp,
    'enable-metrics': settings.metrics,
    'node-local-dns-ip': features.nodeLocalDns,
  });
  const last = flags({
    'enable-ovn-ipsec': settings.ipsec,
    'enable-anp': features.adminNetworkPolicy,
    'enable-dns-name-resolver': features.dnsNameResolver,
    'ovsdb-con-timeout': controller.connectTimeoutSeconds,
    'ovsdb-inactivity-timeout': controller.inactivityTimeoutSeconds,
    'enable-live-migration-optimize': features.optimizeLiveMigration,
    'enable-ovn-lb-prefer-local': features.preferLocalEndpoints,
    image: settings.images.kubeOvn,
    'skip-conntrack-dst-cidrs': features.skipConntrackTo,
    'non-primary-cni-mode': !cni.primary,
  });
  return [...first, ...parts.servingFlags(settings), ...last];
}
