import { versions } from '../../../lib/components/kruise/versions';
import { listAt, textAt } from '../../../lib/kube/fields';
import { setValue } from '../draw';
import { mapsIn } from '../edits';
import type { Correction, Input, Subject } from '../subject';
import { editArgs, is, valueOf } from './common';

const level = [2, '5', 0];
const GATES = [
  '',
  'KruiseDaemon=false',
  'PodWebhook=false,ImagePullJobGate=true',
  'EnableExternalCerts=true',
  'AllAlpha=true',
  'AllBeta=true',
  'ResourcesDeletionProtection=true,StatefulSetAutoResizePVCGate=true',
];
const STORAGE_CLASSES = {
  apiGroups: ['storage.k8s.io'],
  resources: ['storageclasses'],
  verbs: ['get', 'list', 'watch'],
};

const isOld = ({ version }: Input): boolean => !versions.get(versions.prop.parse(version)).has('optionalProtection');

const corrections: Record<string, Correction> = {
  'daemon-log-level': {
    theirs(object, input) {
      const flag = `--v=${String(valueOf(input, 'daemon.log.level'))}`;
      editArgs(object, 'daemon', (args) => args.map((arg) => (arg === '--v=4' ? flag : arg)));
    },
  },
  'manager-pprof-addr': {
    theirs(object, input) {
      const address = String(valueOf(input, 'manager.pprofAddr'));
      if (address !== 'localhost:8090') editArgs(object, 'manager', (args) => [...args, `--pprof-addr=${address}`]);
    },
  },
  'conversion-namespace': {
    theirs(object, input) {
      if (!is(object, 'CustomResourceDefinition', 'statefulsets.apps.kruise.io')) return;
      setValue(
        object,
        'spec.conversion.webhook.clientConfig.service.namespace',
        valueOf(input, 'installation.namespace'),
      );
    },
  },
  'storage-classes': {
    theirs(object, input) {
      if (isOld(input) || !is(object, 'ClusterRole', 'kruise-manager-role')) return;
      object.rules = [...listAt(object, 'rules'), STORAGE_CLASSES];
    },
  },
  'unserved-webhooks': {
    theirs(object, input) {
      const isServed =
        isOld(input) || /(ResourcesDeletionProtection|AllBeta)=true/.test(String(valueOf(input, 'featureGates')));
      if (isServed || !object.webhooks) return;
      object.webhooks = listAt(object, 'webhooks').filter(
        (one) => !/^v(ingress|service)\./.test(textAt(one, 'name') ?? ''),
      );
    },
  },
  // Ours is parsed, and so compared with Helm's webhooks.
  'webhook-template': {
    both(object) {
      const annotations = mapsIn(object.metadata).find((map) => 'template' in map);
      if (!annotations || !object.webhooks) return;
      const text = textAt(annotations, 'template');
      annotations.template = text ? JSON.parse(text) : object.webhooks;
    },
  },
};

/** versions/kruise/<version> of openkruise/charts. The gates are spelt only in ways that the chart understands. */
export const kruise: Subject = {
  component: 'kruise',
  chart: 'kruise',
  versions: versions.names,
  namespaces: ['default'],
  releases: ['kruise', 'workloads'],
  choices: {
    featureGates: GATES,
    roleListGroups: [['apps', 'batch', '']],
    level,
    loggingFormat: ['json', 'text', ''],
    resyncPeriod: ['10m', 0],
    timeoutSeconds: [1, 10],
    pprofAddr: [':6060', 'localhost:8090'],
    nodeAffinity: [{ preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1, preference: {} }] }, null],
    socketLocation: ['/run/k3s'],
    socketFile: ['containerd/containerd.sock', ''],
    extraEnvs: [[{ name: 'GOGC', value: '75' }], []],
    configmap: ['own-provider'],
    hostPath: ['/opt/provider'],
    awsCredentialsDir: ['/root/.aws', ''],
  },
  corrections,
  refusals: [/the gate .* is not in version/, /is more than the limit/],
};
