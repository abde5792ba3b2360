import { actions, containerPort, probe } from './core';
import * as s from '../../kube/schema';
import { downwardSources, each, localReference, pair, texts, words } from './fields';

export const resourceRequirements = (): s.Schema =>
  s.object({
    claims: s.keyedList(s.object(texts('name', 'request'), { required: ['name'] }), 'name'),
    ...each(s.map(s.quantity()), 'limits', 'requests'),
  });

export const volumeMount = (): s.Schema =>
  s.object(
    {
      ...texts('mountPath', 'mountPropagation', 'name', 'recursiveReadOnly', 'subPath', 'subPathExpr'),
      readOnly: s.boolean(),
    },
    { required: ['mountPath', 'name'] },
  );

function variable(): s.Schema {
  const entry = localReference({ key: s.string(), optional: s.boolean() }, { required: ['key'] });
  const valueFrom = s.object({ ...each(entry, 'configMapKeyRef', 'secretKeyRef'), ...downwardSources() });
  return s.object({ ...texts('name', 'value'), valueFrom }, { required: ['name'] });
}

function securityContext(): s.Schema {
  const profile = s.object(texts('localhostProfile', 'type'), { required: ['type'] });
  return s.object({
    ...each(s.boolean(), 'allowPrivilegeEscalation', 'privileged', 'readOnlyRootFilesystem', 'runAsNonRoot'),
    ...each(profile, 'appArmorProfile', 'seccompProfile'),
    ...each(s.int64(), 'runAsGroup', 'runAsUser'),
    capabilities: s.object(each(words(), 'add', 'drop')),
    procMount: s.string(),
    seLinuxOptions: s.object(texts('level', 'role', 'type', 'user')),
    windowsOptions: s.object({
      ...texts('gmsaCredentialSpec', 'gmsaCredentialSpecName', 'runAsUserName'),
      hostProcess: s.boolean(),
    }),
  });
}

export function container(): s.Schema {
  const handlers = actions(s.atomicList);
  const hook = s.object({ ...handlers, sleep: s.object({ seconds: s.int64() }, { required: ['seconds'] }) });
  const grpc = s.object({ port: s.int32(), service: s.string({ default: '' }) }, { required: ['port'] });
  const source = localReference({ optional: s.boolean() });
  return s.object(
    {
      ...texts('name', 'image', 'imagePullPolicy', 'restartPolicy', 'workingDir'),
      ...texts('terminationMessagePath', 'terminationMessagePolicy'),
      ...each(words(), 'args', 'command'),
      ...each(s.boolean(), 'stdin', 'stdinOnce', 'tty'),
      ...each(probe({ ...handlers, grpc }), 'livenessProbe', 'readinessProbe', 'startupProbe'),
      env: s.keyedList(variable(), 'name'),
      envFrom: s.atomicList(s.object({ ...each(source, 'configMapRef', 'secretRef'), prefix: s.string() })),
      lifecycle: s.object({ ...each(hook, 'postStart', 'preStop'), stopSignal: s.string() }),
      ports: s.keyedList(containerPort(), 'containerPort', 'protocol'),
      resizePolicy: s.atomicList(pair('resourceName', 'restartPolicy')),
      resources: resourceRequirements(),
      securityContext: securityContext(),
      volumeDevices: s.keyedList(pair('devicePath', 'name'), 'devicePath'),
      volumeMounts: s.keyedList(volumeMount(), 'mountPath'),
    },
    { required: ['name'] },
  );
}
