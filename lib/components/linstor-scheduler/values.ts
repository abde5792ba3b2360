import { helmNames, valuesReader } from '../../kit';
import {
  BadValue,
  isOn,
  orDefault,
  readNamespace,
  same,
  secretNames,
  under,
  type Draft,
  type Rows,
} from '../../kit/values';
import { LinstorScheduler } from './linstor-scheduler';
import { CHART, CHART_NAMESPACE, linstorSchedulerProps, type LinstorSchedulerProps } from './props';
import { controllerUrl } from './shared';

const container: Rows = {
  ...same('image.repository', 'image.tag', 'securityContext', 'resources'),
  'image.pullPolicy': 'pullPolicy',
};

function statedEndpoint(url: unknown): unknown {
  if (url === '' || url === null)
    throw new BadValue('is empty, and only a live cluster can find the controller. Give its URL.');
  return url;
}

function quotedVersion(version: unknown): unknown {
  // YAML has already turned 1.30 into 1.3.
  if (typeof version === 'number') throw new BadValue(`must be text such as "v1.33.4", not the number ${version}.`);
  return version;
}

/** Reads the values of Cozystack's wrapper around the linstor-scheduler chart. */
export const readLinstorSchedulerValues = valuesReader<LinstorSchedulerProps>({
  name: CHART,
  construct: LinstorScheduler,
  props: linstorSchedulerProps,
  keys: {
    _cluster: { ignored: 'the platform passes it to every release' },
    ...under(CHART, '', {
      ...under('scheduler', 'scheduler', {
        ...container,
        args: 'extraArgs',
        'image.compatibleKubernetesRelease': { to: 'version', read: quotedVersion },
      }),
      ...under('extender', 'extender', container),
      ...same('serviceAccount.create', 'serviceAccount.name', 'serviceAccount.annotations'),
      ...same('podAnnotations', 'podSecurityContext', 'nodeSelector', 'tolerations', 'affinity'),
      ...same('admission.failurePolicy', 'admission.namespaceSelector', 'admission.resources'),
      ...same('autoscaling.minReplicas', 'autoscaling.maxReplicas'),
      replicaCount: 'replicas',
      'linstor.endpoint': { to: 'endpoint', read: statedEndpoint },
      'linstor.clientSecret': { to: 'clientSecret', read: (name) => orDefault(name) ?? false },
      imagePullSecrets: { to: 'pullSecrets', read: secretNames },
      nameOverride: 'name',
      fullnameOverride: { to: 'fullName', read: orDefault },
      'rbac.create': 'rbac',
      'admission.enabled': { finishes: ['admission'] },
      'admission.replicaCount': 'admission.replicas',
      'autoscaling.enabled': { finishes: ['autoscaling'] },
      'autoscaling.targetCPUUtilizationPercentage': {
        to: 'autoscaling.cpuPercent',
        read: (percent) => orDefault(percent) ?? 0,
      },
      'autoscaling.targetMemoryUtilizationPercentage': { to: 'autoscaling.memoryPercent', read: orDefault },
      'podDisruptionBudget.enabled': { finishes: ['disruptionBudget'] },
      'podDisruptionBudget.minAvailable': { finishes: ['disruptionBudget.minAvailable'] },
      'podDisruptionBudget.maxUnavailable': { finishes: ['disruptionBudget.maxUnavailable'] },
    }),
  },
  finish(draft) {
    const { namespace } = draft.options;
    readNamespace(draft);
    // The chart's endpoint does not follow the release's namespace.
    if (namespace !== undefined && namespace !== CHART_NAMESPACE)
      draft.props.endpoint ??= controllerUrl(CHART_NAMESPACE);

    if (draft.read(`${CHART}.admission.enabled`, isOn) === false) draft.props.admission = false;
    if (draft.read(`${CHART}.autoscaling.enabled`, isOn)) draft.props.autoscaling ??= {};
    else delete draft.props.autoscaling;
    readFullName(draft);
    readBudget(draft);
  },
});

/** The wrapper fixes the name. Emptied, it follows from the release's name. */
function readFullName(draft: Draft): void {
  const key = `${CHART}.fullnameOverride`;
  if (draft.value(key) === undefined || draft.get('fullName') !== undefined) return;
  const name = draft.get('name');
  draft.set(
    'fullName',
    helmNames(CHART, draft.id, { name: typeof name === 'string' ? name : undefined }).fullName,
    key,
  );
}

function readBudget(draft: Draft): void {
  const block = `${CHART}.podDisruptionBudget`;
  if (draft.read(`${block}.enabled`, isOn) === false) return draft.set('disruptionBudget', false, `${block}.enabled`);
  // The chart prints both limits unquoted, so that '2' is a number.
  const limit = (value: unknown): unknown =>
    orDefault(typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value);
  const given = draft.value(`${block}.minAvailable`);
  const min = given === undefined ? 1 : limit(given);
  const max = limit(draft.value(`${block}.maxUnavailable`));
  if (min === 1 && max === undefined) return;
  // The default minimum gives way to a maximum.
  draft.set('disruptionBudget', { minAvailable: min === 1 ? null : (min ?? null), maxUnavailable: max }, block);
}
