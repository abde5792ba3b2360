/** The kinds that do something once, or on a schedule. */
import { column, schema as s, type Crd } from '../../../kit';
import { actions, containerPort, objectReference } from '../../../kit/schemas';
import { age, alphaKind, completionPolicy, conditionFields, conditions, counts, jobProgress } from './shared';

const broadcastJobSpec = (): s.Schema =>
  s.object(
    {
      completionPolicy: completionPolicy(),
      failurePolicy: s.object({ restartLimit: s.int32(), type: s.string() }),
      parallelism: s.intOrString(),
      paused: s.boolean(),
      template: s.open(),
    },
    { required: ['template'] },
  );

export const broadcastJob = (): Crd =>
  alphaKind('BroadcastJob', {
    description: 'A pod that runs to completion once on every node.',
    shortNames: ['bcj'],
    columns: [...counts({ Desired: 'desired', Active: 'active', Succeeded: 'succeeded', Failed: 'failed' }), age()],
    spec: broadcastJobSpec(),
    status: s.object({
      ...jobProgress(),
      conditions: conditions({ ...conditionFields(), lastProbeTime: s.dateTime() }),
      failed: s.int32(),
      phase: s.string(),
    }),
  });

export const advancedCronJob = (): Crd =>
  alphaKind('AdvancedCronJob', {
    description: 'A schedule on which a Job or a BroadcastJob is created.',
    shortNames: ['acj'],
    columns: [
      column('Schedule', '.spec.schedule'),
      column('Type', '.status.type'),
      column('LastScheduleTime', '.status.lastScheduleTime', 'date'),
      age(),
    ],
    spec: s.object(
      {
        concurrencyPolicy: s.oneOf(['Allow', 'Forbid', 'Replace']),
        failedJobsHistoryLimit: s.int32(),
        paused: s.boolean(),
        schedule: s.string({ minLength: 0 }),
        startingDeadlineSeconds: s.int64(),
        successfulJobsHistoryLimit: s.int32(),
        template: s.object({
          broadcastJobTemplate: s.object({ metadata: { type: 'object' }, spec: broadcastJobSpec() }),
          jobTemplate: s.open(),
        }),
        timeZone: s.string(),
      },
      { required: ['schedule', 'template'] },
    ),
    status: s.object({ active: s.array(objectReference()), lastScheduleTime: s.dateTime(), type: s.string() }),
  });

export function containerRecreateRequest(): Crd {
  const container = s.object(
    {
      name: s.string(),
      ports: s.array(containerPort()),
      preStop: s.object(actions()),
      statusContext: s.object(
        { containerID: s.string(), restartCount: s.int32() },
        { required: ['containerID', 'restartCount'] },
      ),
    },
    { required: ['name'] },
  );
  const state = s.object(
    { isKilled: s.boolean(), message: s.string(), name: s.string(), phase: s.string() },
    { required: ['name', 'phase'] },
  );
  return alphaKind('ContainerRecreateRequest', {
    description: 'A request to restart some containers of a pod and leave the pod in place.',
    shortNames: ['crr'],
    columns: [
      column('PHASE', '.status.phase'),
      column('POD', '.spec.podName'),
      column('NODE', String.raw`.metadata.labels.crr\.apps\.kruise\.io/node-name`),
      age(),
    ],
    spec: s.object(
      {
        activeDeadlineSeconds: s.int64(),
        containers: s.array(container),
        podName: s.string(),
        strategy: s.object({
          failurePolicy: s.string(),
          forceRecreate: s.boolean(),
          minStartedSeconds: s.int32(),
          orderedRecreate: s.boolean(),
          terminationGracePeriodSeconds: s.int64(),
          unreadyGracePeriodSeconds: s.int64(),
        }),
        ttlSecondsAfterFinished: s.int32(),
      },
      { required: ['containers', 'podName'] },
    ),
    status: s.object(
      { completionTime: s.dateTime(), containerRecreateStates: s.array(state), message: s.string(), phase: s.string() },
      { required: ['phase'] },
    ),
  });
}
