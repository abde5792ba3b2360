/** What the module adds to the servers: their monitors, and the way in for remote clients. */
import type { Construct } from 'constructs';
import { everyPathTo, ingress, nginxAnnotations, service, suppressRule } from '../../../kit';
import type { PolicyRule } from '../../../kube/k8s';
import { workloadMonitor } from '../../application-objects';
import { DATABASE, FILER_GRPC_PORT, SEAWEEDFS, serverLabels } from '../../seaweedfs';
import { COZYSTACK_GROUP } from '../../system';
import { readNamed } from '../../tenant-access';
import { ROOT } from '../../tenant-names';
import type { Settings } from './server-values';

export function monitors(scope: Construct, { name, tenancy: { namespace }, config }: Settings): void {
  const { database, master, volume, filer, s3 } = config;
  const monitor = (part: string, type: string, replicas: number, own: object = {}): void => {
    const workload = { kind: SEAWEEDFS, type, replicas, minReplicas: 1, selector: serverLabels(part), ...own };
    workloadMonitor(scope, { name: `${name}-${part}`, namespace }, workload);
  };
  monitor('master', 'master', master.replicas, { minReplicas: (master.replicas + 1) / 2 });
  monitor('filer', 'filer', filer.replicas);
  monitor('s3', 's3', s3.replicas);
  monitor('db', 'postgres', database.replicas, {
    selector: { 'cnpg.io/cluster': DATABASE, 'cnpg.io/podRole': 'instance' },
  });
  if (config.topology === 'Simple') return monitor('volume', 'volume', volume.replicas);
  for (const [zone, { replicas = volume.replicas }] of Object.entries(volume.zones))
    monitor(`volume-${zone}`, 'volume', replicas);
}

/** The chart's list, which leaves out the monitors of S3 and of the zones: adding them would widen access. */
export function dashboardRules(name: string): PolicyRule[] {
  return [
    readNamed('', 'services', `${name}-s3`),
    readNamed('networking.k8s.io', 'ingresses', `ingress-${name}-s3`),
    readNamed(
      COZYSTACK_GROUP,
      'workloadmonitors',
      ...['master', 'filer', 'volume', 'db'].map((part) => `${name}-${part}`),
    ),
  ];
}

export function publishFilers(
  scope: Construct,
  { name, tenancy: { namespace }, config }: Settings,
  host: string,
): void {
  const ports = [
    { name: 'swfs-filer-grpc', port: FILER_GRPC_PORT, protocol: 'TCP' as const, targetPort: FILER_GRPC_PORT },
  ];
  const filers = service(
    scope,
    { name: `${name}-filer-external`, namespace },
    { ports, selector: serverLabels('filer') },
  );
  if (config.servers === 'helm') suppressRule(filers, 'unmatched-selector', "The servers' chart makes the pods.");
  const annotations = nginxAnnotations({
    'backend-protocol': 'GRPCS',
    'ssl-passthrough': 'true',
    // An empty list would let everybody in.
    'whitelist-source-range': config.filer.allowFrom.join() || '0.0.0.0/32',
  });
  const paths = [everyPathTo(filers.name, FILER_GRPC_PORT, 'ImplementationSpecific')];
  ingress(
    scope,
    { name: `${SEAWEEDFS}-filer-external`, namespace, annotations },
    { ingressClassName: ROOT, rules: [{ host, http: { paths } }] },
  );
}
