import type { Construct } from 'constructs';
import {
  accountSubject,
  allow,
  configMap,
  flags,
  grantClusterWide,
  grantInNamespace,
  READ,
  roleBinding,
  serviceAccount,
  toYaml,
  type Manifest,
} from '../../../../kit';
import type { Container, Deployment } from '../../../../kube/k8s';
import { applicationLabels, type Settings } from '../settings';
import { cloudConfigVolume, controller, KUBECONFIG, KUBECONFIG_MOUNT, RESOURCES } from './parts';

export function cloudController(scope: Construct, settings: Settings): Manifest<Deployment> {
  const { namespace, config } = settings;
  const name = `${settings.name}-kccm`;
  grantRights(scope, name, namespace);
  const loadBalancer = {
    creationPollInterval: 5,
    creationPollTimeout: 60,
    enableEPSController: true,
    selectorless: true,
  };
  const file = toYaml({ loadBalancer, namespace, infraLabels: applicationLabels(settings.name) });
  configMap(scope, { name: `${settings.name}-cloud-config`, namespace }, { 'cloud-config': file });

  const container: Container = {
    name: 'kubevirt-cloud-controller-manager',
    image: settings.imageOf('cloudController', config.cloudController.image),
    imagePullPolicy: 'Always',
    command: ['/bin/kubevirt-cloud-controller-manager'],
    args: flags({
      'cloud-provider': 'kubevirt',
      'cloud-config': '/etc/cloud/cloud-config',
      kubeconfig: KUBECONFIG,
      'cluster-name': settings.name,
    }),
    resources: RESOURCES,
    volumeMounts: [KUBECONFIG_MOUNT, { name: 'cloud-config', mountPath: '/etc/cloud', readOnly: true }],
  };
  return controller(scope, settings, {
    name,
    selector: { 'k8s-app': name },
    overrides: config.cloudController,
    volume: cloudConfigVolume(settings),
    pod: { serviceAccountName: name, containers: [container] },
  });
}

function grantRights(scope: Construct, name: string, namespace: string): void {
  const to = serviceAccount(scope, { name, namespace });
  const getNodes = allow(['get'], '', 'nodes');
  grantInNamespace(scope, {
    metadata: { name, namespace },
    to,
    rules: [
      allow(READ, 'kubevirt.io', 'virtualmachines'),
      allow([...READ, 'update'], 'kubevirt.io', 'virtualmachineinstances'),
      allow(READ, '', 'pods'),
      allow(['*'], '', 'services'),
      allow(['*'], 'discovery.k8s.io', 'endpointslices'),
      getNodes,
    ],
  });
  const unique = `${namespace}-${name}`;
  grantClusterWide(scope, { metadata: { name: unique }, to, rules: [getNodes] });
  const reader = { kind: 'Role', name: 'extension-apiserver-authentication-reader' };
  roleBinding(scope, { name: unique, namespace: 'kube-system' }, reader, [accountSubject(to)]);
}
