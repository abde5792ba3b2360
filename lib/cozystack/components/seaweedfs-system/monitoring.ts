import type { Construct } from 'constructs';
import { configMap, serviceMonitor } from '../../../kit';
import { SEAWEEDFS, serverLabels } from '../../seaweedfs';
import { named, type Settings } from './settings';

type Panel = readonly [title: string, unit: string, query: string, legend: string];

const series = (metric: string): string => `SeaweedFS_${metric}{namespace="$namespace"}`;
const rateOf = (metric: string): string => `rate(${series(metric)}[$__rate_interval])`;

function sumOf(title: string, unit: string, query: string, ...labels: string[]): Panel {
  return [title, unit, `sum by (${labels.join(', ')}) (${query})`, labels.map((label) => `{{${label}}}`).join(' ')];
}

function requestsOf(part: string): Panel[] {
  const buckets = `sum by (le, type) (${rateOf(`${part}_request_seconds_bucket`)})`;
  return [
    sumOf('Requests', 'reqps', rateOf(`${part}_request_total`), 'type'),
    ['Duration, 99th percentile', 's', `histogram_quantile(0.99, ${buckets})`, '{{type}}'],
  ];
}

function rows(): Record<string, Panel[]> {
  return {
    Master: [
      sumOf('Leader', 'short', series('master_is_leader'), 'pod'),
      sumOf('Changes of leader', 'short', `increase(${series('master_leader_changes')}[1h])`, 'pod'),
      sumOf('Heartbeats', 'ops', rateOf('master_received_heartbeats'), 'type'),
      sumOf('Misplaced copies', 'short', series('master_replica_placement_mismatch'), 'collection'),
    ],
    Filer: requestsOf('filer'),
    'Filer store': requestsOf('filerStore'),
    S3: requestsOf('s3'),
    'Volume servers': requestsOf('volumeServer'),
    Buckets: [
      sumOf('Received', 'Bps', rateOf('s3_bucket_traffic_received_bytes_total'), 'bucket'),
      sumOf('Sent', 'Bps', rateOf('s3_bucket_traffic_sent_bytes_total'), 'bucket'),
      // Every gateway reports the same bucket.
      ['Size', 'bytes', `max by (bucket) (${series('s3_bucket_size_bytes')})`, '{{bucket}}'],
      ['Objects', 'short', `max by (bucket) (${series('s3_bucket_object_count')})`, '{{bucket}}'],
    ],
    Disks: [
      sumOf('Volumes', 'short', series('volumeServer_volumes'), 'collection', 'type'),
      sumOf('Used', 'bytes', series('volumeServer_total_disk_size'), 'collection', 'type'),
    ],
  };
}

const GRID = { width: 24, panelHeight: 8 };

function dashboard(): object {
  const datasource = { type: 'prometheus', uid: '${datasource}' };
  const panels = Object.entries(rows()).flatMap(([row, inRow], rowIndex) => {
    const y = rowIndex * (GRID.panelHeight + 1);
    const w = GRID.width / inRow.length;
    return [
      { type: 'row', title: row, gridPos: { x: 0, y, w: GRID.width, h: 1 } },
      ...inRow.map(([title, unit, expr, legendFormat], index) => ({
        type: 'timeseries',
        title,
        datasource,
        gridPos: { x: index * w, y: y + 1, w, h: GRID.panelHeight },
        fieldConfig: { defaults: { unit } },
        targets: [{ refId: 'A', expr, legendFormat }],
      })),
    ];
  });
  const namespaces = 'label_values(SeaweedFS_master_is_leader, namespace)';
  return {
    title: 'SeaweedFS',
    // The chart's, so that links to the dashboard keep working.
    uid: 'a24009d7-cbda-4443-a132-1cc1c4677304',
    schemaVersion: 39,
    time: { from: 'now-6h', to: 'now' },
    templating: {
      list: [
        { name: 'datasource', type: 'datasource', query: 'prometheus' },
        { name: 'namespace', type: 'query', datasource, query: namespaces, refresh: 1 },
      ],
    },
    panels: panels.map((panel, index) => ({ id: index + 1, ...panel })),
  };
}

/** A ServiceMonitor for each component, and the Grafana dashboard. */
export function monitoring(scope: Construct, settings: Settings, components: readonly string[]): void {
  for (const component of components) {
    const metadata = named(settings, component);
    serviceMonitor(
      scope,
      { ...metadata, labels: { ...metadata.labels, ...settings.config.monitoring.labels } },
      {
        endpoints: [{ interval: '30s', port: 'metrics', scrapeTimeout: '5s' }],
        selector: { matchLabels: serverLabels(component) },
      },
    );
  }
  const name = `${SEAWEEDFS}-grafana-dashboard`;
  const metadata = { name, namespace: settings.namespace, labels: { grafana_dashboard: '1' } };
  configMap(scope, metadata, { [`${name}.json`]: `${JSON.stringify(dashboard(), null, 2)}\n` });
}
