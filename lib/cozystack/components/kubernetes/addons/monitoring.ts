import { when, type JsonMap } from '../../../../kit';
import { mergeValues } from '../../../../kit/values';
import type { Settings } from '../settings';
import type { Addon } from './addon';

export const MONITORING_NAMESPACE = 'cozy-monitoring';
export const METRICS_OPERATOR = 'cozy-victoria-metrics-operator';
const AUTOSCALER = 'vertical-pod-autoscaler';

/** The agents that send metrics and logs to the monitoring stack in the namespace `target`, and what comes with them. */
export function monitoringAddons(settings: Settings, target: string): Addon[] {
  const { certManager, verticalPodAutoscaler } = settings.config.addons;
  return [
    {
      name: METRICS_OPERATOR,
      chart: METRICS_OPERATOR,
      namespace: METRICS_OPERATOR,
      after: ['cilium', ...when(certManager.enabled, 'cert-manager-crds')],
    },
    {
      name: 'monitoring-agents',
      namespace: MONITORING_NAMESPACE,
      after: [METRICS_OPERATOR, `${AUTOSCALER}-crds`, 'prometheus-operator-crds', 'metrics-server'],
      values: agentValues(settings, target),
      spec: { releaseName: 'cozy-monitoring-agents' },
    },
    { name: `${AUTOSCALER}-crds`, gentle: true },
    {
      name: AUTOSCALER,
      after: ['monitoring-agents'],
      values: mergeValues(autoscalerValues(settings, target), verticalPodAutoscaler.values),
    },
  ];
}

/** A section of Fluent Bit's configuration. Its spacing is the chart's, since another text restarts the agents. */
function section(kind: string, ...lines: string[]): string {
  return `${[`[${kind}]`, ...lines].join('\n    ')}\n`;
}

function agentValues({ name, namespace }: Settings, target: string): JsonMap {
  const streams = 'stream,kubernetes_pod_name,kubernetes_container_name,kubernetes_namespace_name';
  const outputs = section(
    'OUTPUT',
    'Name http',
    'Match kube.*',
    `Host vlogs-generic.${target}.svc`,
    'port 9428',
    'compress gzip',
    `uri /insert/jsonline?_stream_fields=${streams}&_msg_field=log&_time_field=date`,
    'format json_lines',
    'json_date_format iso8601',
    'header AccountID 0',
    'header ProjectID 0',
  );
  const aligned = Object.entries({ Name: 'nest', Match: '*', Wildcard: 'pod_name' }).map(
    ([key, value]) => key.padEnd(20) + value,
  );
  const filters = [
    [
      'Name kubernetes',
      'Match kube.*',
      'Merge_Log On',
      'Keep_Log On',
      'K8S-Logging.Parser On',
      'K8S-Logging.Exclude On',
    ],
    [...aligned, 'Operation lift', 'Nested_under kubernetes', 'Add_prefix   kubernetes_'],
    ['Name modify', 'Match *', `Add tenant ${namespace}`],
    ['Name modify', 'Match *', `Add cluster ${name}`],
  ];
  const logs = [
    { name: 'varlog', mountPath: '/var/log' },
    { name: 'varlibdockercontainers', mountPath: '/var/lib/docker/containers', readOnly: true },
  ];
  return {
    vmagent: {
      externalLabels: { cluster: name, tenant: namespace },
      remoteWrite: { url: `http://vminsert-shortterm.${target}.svc:8480/insert/0/prometheus` },
    },
    'fluent-bit': {
      readinessProbe: { httpGet: { path: '/' } },
      daemonSetVolumes: logs.map(({ name, mountPath }) => ({ name, hostPath: { path: mountPath } })),
      daemonSetVolumeMounts: logs,
      config: { outputs, filters: filters.map((lines) => section('FILTER', ...lines)).join('') },
    },
  };
}

function autoscalerValues({ name, namespace, domain }: Settings, target: string): JsonMap {
  const extraArgs = {
    'container-name-label': 'container',
    'container-namespace-label': 'namespace',
    'container-pod-name-label': 'pod',
    'memory-saver': true,
    'metric-for-pod-labels': `kube_pod_labels{job="kube-state-metrics", tenant="${namespace}", cluster="${name}"}[8d]`,
    'pod-label-prefix': 'label_',
    'pod-name-label': 'pod',
    'pod-namespace-label': 'namespace',
    'prometheus-address': `http://vmselect-shortterm.${target}.svc.${domain}:8481/select/0/prometheus/`,
    'prometheus-cadvisor-job-name': 'cadvisor',
    storage: 'prometheus',
  };
  const resources = { limits: { memory: '1600Mi' }, requests: { cpu: '100m', memory: '1600Mi' } };
  return { vpaForVPA: false, [AUTOSCALER]: { recommender: { extraArgs, resources } } };
}
