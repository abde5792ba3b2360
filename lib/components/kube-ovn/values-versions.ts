/** The keys that only some versions of the chart have. Which ones follows from their props. */
import { isList } from '../../kit';
import { onlyIn, orDefault, under, type Row, type Rows } from '../../kit/values';
import { versions } from './versions';
import { CRITICAL } from './workloads/parts';

const unlessBlank = (to: string): Row => ({ to, read: orDefault });

function uncovered(refused: string, defaults: Record<string, unknown>): Rows {
  return Object.fromEntries(Object.entries(defaults).map(([key, standard]) => [key, { refused, default: standard }]));
}

const SPLIT = 'A control plane in another cluster is not covered. Use the chart for it.';

const splitControlPlane = uncovered(SPLIT, {
  installMode: 'full',
  'externalOvnCentral.nbPort': 6641,
  'externalOvnCentral.sbPort': 6642,
  'ovn-central.hcp.enabled': false,
  'ovn-central.hcp.namespace': 'hcp',
  'ovn-central.hcp.replicas': 3,
  'ovn-central.hcp.nbAddress': '',
  'ovn-central.hcp.sbAddress': '',
  'ovn-central.hcp.service.type': 'NodePort',
  'ovn-central.hcp.service.nbNodePort': 30641,
  'ovn-central.hcp.service.sbNodePort': 30642,
  'ovn-central.hcp.storage.size': '5Gi',
  'ovn-central.hcp.storage.storageClassName': '',
});

const singleDatabase = uncovered('A single database on a volume claim is not covered. Use the chart for it.', {
  OVN_CENTRAL_MODE: 'cluster',
  'ovn-central.storage.storageClassName': '',
  'ovn-central.storage.size': '10Gi',
  'ovn-central.storage.accessModes': ['ReadWriteOnce'],
  'ovn-central.storage.existingClaim': '',
});

/** The chart adds one toleration to whichever it is given. */
function tolerations(value: unknown): unknown {
  const given = value ?? [];
  return isList(given) ? [...given, CRITICAL] : given;
}

export const versionRows: Rows = {
  'networking.EXTERNAL_GATEWAY_CONFIG_NS': 'externalGateway.configNamespace',
  'networking.EXTERNAL_GATEWAY_SWITCH': 'externalGateway.switch',
  ...under('networking', 'tlsOptions', {
    TLS_MIN_VERSION: 'minVersion',
    TLS_MAX_VERSION: 'maxVersion',
    TLS_CIPHER_SUITES: 'cipherSuites',
    KUBE_OVN_TLS_ROTATION_INTERVAL: 'rotationInterval',
  }),
  'ovs-ovn.updateStrategy.type': 'ovs.updateStrategy',
  ...under('kube-ovn-controller', 'controller', {
    replicas: unlessBlank('replicas'),
    'leaderElection.leaseDuration': unlessBlank('leaderElection.leaseDuration'),
    'leaderElection.renewDeadline': unlessBlank('leaderElection.renewDeadline'),
    'leaderElection.retryPeriod': unlessBlank('leaderElection.retryPeriod'),
  }),
  ...under('ovn-central', 'central', {
    nodeSelector: 'podNodeSelector',
    'service.type': unlessBlank('service.type'),
    'service.loadBalancerIP': 'service.loadBalancerIP',
    'service.externalTrafficPolicy': 'service.externalTrafficPolicy',
  }),
  ...onlyIn(versions.having('centralScheduling'), {
    'ovn-central.tolerations': { to: 'central.tolerations', read: tolerations },
  }),
  ...onlyIn(versions.having('databaseModes'), { ...splitControlPlane, ...singleDatabase }),
  ...onlyIn(versions.having('oneEndpoint'), uncovered(SPLIT, { 'externalOvnCentral.endpoint': '' })),
  ...onlyIn(
    versions.having('splitEndpoints'),
    uncovered(SPLIT, { 'externalOvnCentral.nbEndpoint': '', 'externalOvnCentral.sbEndpoint': '' }),
  ),
};
