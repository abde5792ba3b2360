/** The kinds that put images on nodes before a pod needs them. */
import { column, schema as s, type Crd } from '../../../kit';
import { objectReference } from '../../../kit/schemas';
import { age, alphaKind, completionPolicy, counts, jobProgress, labelsAndAnnotations, selector } from './shared';

const retries = (): Record<string, s.Schema> => ({ backoffLimit: s.int32(), timeoutSeconds: s.int32() });

function pullJobSpec(subject: Record<string, s.Schema>): s.Schema {
  return s.object<string>(
    {
      ...subject,
      completionPolicy: completionPolicy(),
      imagePullPolicy: s.string(),
      parallelism: s.intOrString(),
      podSelector: selector(),
      pullPolicy: s.object(retries()),
      pullSecrets: s.strings(),
      sandboxConfig: s.object(labelsAndAnnotations()),
      selector: s.atomic(s.object({ ...selector().properties, names: s.strings() })),
    },
    { required: ['completionPolicy', ...Object.keys(subject)] },
  );
}

const pullJobStatus = (fields: Record<string, s.Schema>): s.Schema =>
  s.object({ ...jobProgress(), ...fields }, { required: ['desired'] });

export const imagePullJob = (): Crd =>
  alphaKind('ImagePullJob', {
    description: 'A pull of one image onto the selected nodes.',
    columns: [
      ...counts({ TOTAL: 'desired', ACTIVE: 'active', SUCCEED: 'succeeded', FAILED: 'failed' }),
      age(),
      column('MESSAGE', '.status.message'),
    ],
    spec: pullJobSpec({ image: s.string() }),
    status: pullJobStatus({ failed: s.int32(), failedNodes: s.strings(), message: s.string() }),
  });

export const imageListPullJob = (): Crd =>
  alphaKind('ImageListPullJob', {
    description: 'A pull of several images onto the selected nodes.',
    columns: [...counts({ TOTAL: 'desired', SUCCEEDED: 'succeeded', COMPLETED: 'completed' }), age()],
    spec: pullJobSpec({ images: s.strings() }),
    status: pullJobStatus({
      completed: s.int32(),
      failedImageStatuses: s.array(s.object({ imagePullJob: s.string(), message: s.string(), name: s.string() })),
    }),
  });

export function nodeImage(): Crd {
  const tag = s.object(
    {
      createdAt: s.dateTime(),
      imagePullPolicy: s.string(),
      ownerReferences: s.array(objectReference()),
      pullPolicy: s.object({ ...retries(), activeDeadlineSeconds: s.int64(), ttlSecondsAfterFinished: s.int32() }),
      tag: s.string(),
      version: s.int64(),
    },
    { required: ['tag'] },
  );
  const image = s.object(
    {
      pullSecrets: s.array(s.object({ name: s.string(), namespace: s.string() })),
      sandboxConfig: s.object(labelsAndAnnotations()),
      tags: s.array(tag),
    },
    { required: ['tags'] },
  );
  const tagStatus = s.object(
    {
      completionTime: s.dateTime(),
      imageID: s.string(),
      message: s.string(),
      phase: s.string(),
      progress: s.int32(),
      startTime: s.dateTime(),
      tag: s.string(),
      version: s.int64(),
    },
    { required: ['phase', 'tag'] },
  );
  return alphaKind('NodeImage', {
    description: 'The images that the daemon of one node is to pull, and how far it has come.',
    scope: 'Cluster',
    columns: [...counts({ DESIRED: 'desired', PULLING: 'pulling', SUCCEED: 'succeeded', FAILED: 'failed' }), age()],
    spec: s.object({ images: s.map(image) }),
    status: s.object(
      {
        desired: s.int32(),
        failed: s.int32(),
        firstSyncStatus: s.object({ message: s.string(), status: s.string(), syncAt: s.dateTime() }),
        imageStatuses: s.map(s.object({ tags: s.array(tagStatus) }, { required: ['tags'] })),
        pulling: s.int32(),
        succeeded: s.int32(),
      },
      { required: ['desired'] },
    ),
  });
}
