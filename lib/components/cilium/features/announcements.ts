/** How the network around the cluster learns the addresses of Services and pods. */
import { allow, when } from '../../../kit';
import type { Settings } from '../settings';
import type { Contribution } from './feature';

export function l2Announcements(settings: Settings): Contribution {
  const { l2Announcements: services, l2PodAnnouncements: pods, upstream } = settings;
  const byName = upstream.has('podAnnouncementInterface') && pods?.interfacePattern === undefined;
  return {
    config: {
      'enable-l2-announcements': services && true,
      'l2-announcements-lease-duration': services?.leaseDuration,
      'l2-announcements-renew-deadline': services?.leaseRenewDeadline,
      'l2-announcements-retry-period': services?.leaseRetryPeriod,
      ...(pods && {
        'enable-l2-pod-announcements': true,
        'l2-pod-announcements-interface-pattern': pods.interfacePattern,
        'l2-pod-announcements-interface': byName ? (pods.interface ?? 'eth0') : undefined,
      }),
    },
    agentRules: when(services, allow(['create', 'get', 'list', 'update', 'delete'], 'coordination.k8s.io', 'leases')),
    warnings: when(services && !settings.kubeProxyReplacement, {
      setting: 'l2Announcements',
      message: 'work only where Cilium replaces kube-proxy. Turn kubeProxyReplacement on.',
    }),
  };
}

export function bgp({ bgp, upstream }: Settings): Contribution {
  if (!bgp) return {};
  const { secretsNamespace: namespace, createSecretsNamespace: create } = bgp;
  return {
    config: {
      'enable-bgp-control-plane': true,
      'bgp-secrets-namespace': namespace,
      'enable-bgp-control-plane-status-report': bgp.statusReport,
      'bgp-router-id-allocation-mode': 'default',
      'bgp-router-id-allocation-ip-pool': '',
      'enable-bgp-legacy-origin-attribute': upstream.has('legacyOrigin') ? false : undefined,
    },
    secrets: [{ name: 'bgp-control-plane', namespace, create, agentsRead: true, operatorWrites: false }],
  };
}
