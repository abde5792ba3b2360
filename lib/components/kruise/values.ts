import { parseGates, show, valuesReader } from '../../kit';
import { BadValue, readSwitch, readSwitches, same, secretNames, switchRows, under, type Draft } from '../../kit/values';
import { gatesFlag, versionsWith, type KruiseFeatureGates } from './gates';
import { Kruise } from './kruise';
import { kruiseProps, type KruiseProps } from './props';

const PROVIDER = 'daemon.credentialProvider';
/** The provider's props, by the chart's keys. */
const PROVIDER_KEYS = { configmap: 'configMap', hostPath: 'hostPath', awsCredentialsDir: 'awsCredentialsDir' };

/** The switches that the templates test with `if`, and their props. */
const SWITCHES = {
  'crds.managed': 'createCrds',
  'installation.createNamespace': 'createNamespace',
  enableKubeCacheMutationDetector: 'detectCacheMutations',
  'daemon.enablePprof': 'daemon.pprof',
};

/** The gates by name where they give back the same flag, since any other restarts the pods. Otherwise the text. */
function typedGates(value: unknown): string | KruiseFeatureGates {
  if (value === null) return {};
  if (typeof value !== 'string') throw new BadValue(`must be text such as "A=true,B=false", not ${show(value)}.`);
  // The chart's flag is a plain YAML scalar, which loses trailing white space.
  const flag = value.trimEnd();
  const gates = parseGates(flag);
  const byName = Object.fromEntries(gates);
  const areKnown = [...gates.keys()].every((gate) => versionsWith(gate).length > 0);
  return areKnown && gatesFlag(byName) === flag ? byName : flag;
}

function finish(draft: Draft): void {
  readSwitches(draft, SWITCHES);

  // Not through `set`, which would merge them over the default.
  const gates = draft.read('featureGates', typedGates);
  if (gates !== undefined) draft.props.featureGates = gates;

  if (!readSwitch(draft, `${PROVIDER}.enable`)) return;
  draft.set(PROVIDER, {}, PROVIDER);
  for (const [key, prop] of Object.entries(PROVIDER_KEYS)) {
    draft.set(`${PROVIDER}.${prop}`, draft.value(`${PROVIDER}.${key}`), `${PROVIDER}.${key}`);
  }
}

/** Reads the values of the Kruise chart. */
export const readKruiseValues = valuesReader<KruiseProps>({
  name: 'kruise',
  construct: Kruise,
  props: kruiseProps,
  keys: {
    ...same('externalCerts.annotations', 'serviceAccount.annotations'),
    ...switchRows(SWITCHES),
    'installation.namespace': 'namespace',
    'installation.roleListGroups': 'manager.listableGroups',
    featureGates: { finishes: ['featureGates'] },
    imagePullSecrets: { to: 'pullSecrets', read: secretNames },
    'webhookConfiguration.timeoutSeconds': 'webhooks.timeoutSeconds',
    ...under('manager.image', 'image', same('repository', 'tag')),
    ...under('helmHooks.image', 'deleteHook.image', same('repository', 'tag')),
    ...under('manager', 'manager', {
      ...same('replicas', 'resyncPeriod', 'resources', 'hostNetwork', 'nodeAffinity', 'nodeSelector', 'tolerations'),
      'log.level': 'logLevel',
      loggingFormat: 'logFormat',
      'webhook.port': 'ports.webhook',
      'metrics.port': 'ports.metrics',
      'healthProbe.port': 'ports.healthProbe',
      // The chart never passes this on, so at its default a flag would only restart the manager.
      pprofAddr: { to: 'pprofAddress', read: (value) => (value === 'localhost:8090' ? undefined : value) },
    }),
    ...under('daemon', 'daemon', {
      ...same('port', 'socketLocation', 'socketFile', 'nodeSelector', 'affinity', 'resources'),
      'log.level': 'logLevel',
      pprofAddr: 'pprofAddress',
      extraEnvs: 'env',
    }),
    [`${PROVIDER}.enable`]: { finishes: [PROVIDER] },
    ...under(
      PROVIDER,
      PROVIDER,
      Object.fromEntries(Object.entries(PROVIDER_KEYS).map(([key, prop]) => [key, { finishes: [prop] }])),
    ),
  },
  finish,
});
