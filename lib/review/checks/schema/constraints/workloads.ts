/** Controllers of pods, and what scales and protects them. */
import type * as k8s from '../../../../kube/k8s';
import { entriesAt } from '../../../../kube/fields';
import { dnsLabel } from '../formats';
import { exactlyOne, forbid, isUnset, itemsOf, need, on, setFields, type Constraint, type Judge } from './constraint';
import { scheduleProblem, timeZone } from './schedule';

const METRIC_SOURCES = ['containerResource', 'external', 'object', 'pods', 'resource'] as const;
const SERVICE_NAME = dnsLabel();
const DEFAULT_PROGRESS_DEADLINE = 600;

const isZero = (amount: k8s.IntOrString): boolean => Number.parseInt(String(amount)) === 0;

function controller({ selector, template }: Pick<k8s.ReplicaSetSpec, 'selector' | 'template'>, judge: Judge): void {
  if (entriesAt(selector, 'matchLabels').length === 0 && isUnset(selector.matchExpressions)) {
    judge.refuse('selector', 'is missing.', undefined, 'required');
  }
  if (template?.spec?.activeDeadlineSeconds) {
    judge.refuse(['template', 'spec', 'activeDeadlineSeconds'], 'is only for Jobs and single pods.', 'Remove it.');
  }
}

function deployment(spec: k8s.DeploymentSpec, judge: Judge): void {
  controller(spec, judge);
  if ((spec.progressDeadlineSeconds ?? DEFAULT_PROGRESS_DEADLINE) <= (spec.minReadySeconds ?? 0)) {
    judge.refuse('progressDeadlineSeconds', 'must be more than minReadySeconds.');
  }
}

function daemonSetStrategy({ type, rollingUpdate }: k8s.DaemonSetUpdateStrategy, judge: Judge): void {
  if (type === 'OnDelete' || isZero(rollingUpdate?.maxUnavailable ?? 1) !== isZero(rollingUpdate?.maxSurge ?? 0))
    return;
  judge.refuse('rollingUpdate', 'needs exactly one of maxSurge and maxUnavailable, which is 1 by default, to be 0.');
}

function job(spec: k8s.JobSpec, judge: Judge): void {
  if (spec.completionMode !== 'Indexed') {
    forbid(judge, spec, ['backoffLimitPerIndex', 'maxFailedIndexes'], 'a Job that is not Indexed');
    if (judge.minor >= 31) forbid(judge, spec, ['successPolicy'], 'a Job that is not Indexed');
  } else if (!isUnset(spec.parallelism)) need(judge, spec, ['completions'], 'an Indexed Job needs it');
  if (spec.podFailurePolicy && spec.template.spec?.restartPolicy === 'OnFailure') {
    judge.refuse('podFailurePolicy', 'needs restartPolicy: Never.');
  }
}

function cronJob(spec: k8s.CronJobSpec, judge: Judge): void {
  const problem = scheduleProblem(spec.schedule);
  if (problem) judge.refuse('schedule', problem, 'Write it like "30 2 * * 1-5".');
  if (spec.timeZone === '') judge.refuse('timeZone', 'is empty.', 'Remove it.');
  judge.hold('timeZone', spec.timeZone, timeZone);
  if (spec.jobTemplate.spec?.selector)
    judge.refuse(['jobTemplate', 'spec', 'selector'], 'is made for each Job.', 'Remove it.');
}

function autoscaler({ minReplicas, maxReplicas, scaleTargetRef }: k8s.HorizontalPodAutoscalerSpec, judge: Judge): void {
  if (
    judge.minor >= 34 &&
    scaleTargetRef.kind !== 'ReplicationController' &&
    !scaleTargetRef.apiVersion?.includes('/')
  ) {
    judge.refuse(['scaleTargetRef', 'apiVersion'], 'must name an API group.', 'Write it like "apps/v1".');
  }
  if (minReplicas && minReplicas > maxReplicas) judge.refuse('minReplicas', `${minReplicas} is more than maxReplicas.`);
}

function metric(spec: k8s.MetricSpec, judge: Judge): void {
  const source = METRIC_SOURCES.find((name) => name.toLowerCase() === spec.type.toLowerCase());
  if (!source) return;
  need(judge, spec, [source], `the type ${spec.type} needs it`);
  forbid(
    judge,
    spec,
    METRIC_SOURCES.filter((other) => other !== source),
    `the type ${spec.type}`,
  );
  const target = spec[source]?.target;
  if (!target) return;
  const amounts =
    source === 'pods' ? ['averageValue'] : [/source$/.test(source) ? 'averageUtilization' : 'value', 'averageValue'];
  const given = setFields(target, amounts).length;
  if (given === 0 || (given > 1 && source !== 'object'))
    judge.refuse([source, 'target'], `needs one of: ${amounts.join(', ')}.`);
}

export const WORKLOAD_CONSTRAINTS: readonly Constraint[] = [
  on('AutoscalingV1HorizontalPodAutoscalerSpec', autoscaler),
  on('CronJobSpec', cronJob),
  on('DaemonSetSpec', controller),
  on('DaemonSetUpdateStrategy', daemonSetStrategy),
  on('DeploymentSpec', deployment),
  on<k8s.DeploymentStrategy>('DeploymentStrategy', (strategy, judge) => {
    if (strategy.type === 'Recreate') forbid(judge, strategy, ['rollingUpdate'], 'Recreate');
  }),
  on('HorizontalPodAutoscalerSpec', autoscaler),
  on('JobSpec', job),
  on('MetricSpec', metric),
  on<k8s.PodDisruptionBudgetSpec>('PodDisruptionBudgetSpec', (budget, judge) => {
    if (!isUnset(budget.minAvailable)) forbid(judge, budget, ['maxUnavailable'], 'minAvailable');
  }),
  on('PodFailurePolicyRule', exactlyOne('onExitCodes', 'onPodConditions')),
  on('ReplicaSetSpec', controller),
  on<k8s.ReplicationControllerSpec>('ReplicationControllerSpec', (spec, judge) => {
    need(judge, spec, ['template']);
    if (!spec.template?.metadata?.labels) need(judge, spec, ['selector']);
  }),
  on<k8s.RollingUpdateDeployment>('RollingUpdateDeployment', ({ maxSurge, maxUnavailable }, judge) => {
    if (isZero(maxSurge ?? 1) && isZero(maxUnavailable ?? 1))
      judge.refuse('maxUnavailable', 'cannot be 0 when maxSurge is.');
  }),
  on<k8s.StatefulSetSpec>('StatefulSetSpec', (spec, judge) => {
    controller(spec, judge);
    if (judge.minor < 34) return;
    judge.hold('serviceName', spec.serviceName, SERVICE_NAME);
    for (const [index, claim] of itemsOf(spec.volumeClaimTemplates)) {
      if (!claim.spec) judge.refuse(['volumeClaimTemplates', index, 'spec'], 'is missing.', undefined, 'required');
    }
  }),
  on<k8s.StatefulSetUpdateStrategy>('StatefulSetUpdateStrategy', (strategy, judge) => {
    if (strategy.type === 'OnDelete') forbid(judge, strategy, ['rollingUpdate'], 'OnDelete');
  }),
];
