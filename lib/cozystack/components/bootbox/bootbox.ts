import type { Construct } from 'constructs';
import { ingress, nginxAnnotations, service, show, unlessEmpty, when, type Manifest } from '../../../kit';
import type { Deployment, Ingress } from '../../../kube/k8s';
import { Application } from '../../application';
import { acmeAnnotations, workloadMonitor } from '../../application-objects';
import { COZYSTACK_GROUP } from '../../system';
import { dashboardAccess, readNamed } from '../../tenant-access';
import { ROOT } from '../../tenant-names';
import { clashesAmong, hardware } from './machines';
import { matchbox, MATCHBOX, SELECTOR } from './matchbox';
import { bootboxProps, type BootboxConfig, type BootboxProps } from './props';

const NAME = 'bootbox';
/** A range that admits nobody. ingress-nginx would take an empty list for none. */
const NOBODY = '0.0.0.0/32';

/** Network boot for Talos, in the root tenant. Smee, which answers DHCP, is the platform's release `bootbox`. */
export class Bootbox extends Application<BootboxConfig> {
  /** Matchbox, which serves the boot files. */
  readonly deployment: Manifest<Deployment>;
  readonly ingress: Manifest<Ingress>;

  /** @param id Must be `bootbox`. */
  constructor(scope: Construct, id: string, props: BootboxProps = {}) {
    super(scope, id, bootboxProps, props);
    const { config, namespace } = this;
    this.refuse([
      ...when(id !== NAME, {
        setting: '',
        message: `is named ${show(id)}, and there can be only one. Name it "${NAME}".`,
      }),
      ...when(namespace !== ROOT, {
        setting: 'namespace',
        message: `is ${namespace}, and Bootbox runs only in ${ROOT}. Move it there.`,
      }),
      ...clashesAmong(config.machines),
    ]);
    const host = config.host ? `${NAME}.${config.host}` : this.hostOf(NAME, 'host');
    const metadata = { name: NAME, namespace };
    this.review();

    this.deployment = matchbox(this, namespace, config);
    service(this, metadata, {
      selector: SELECTOR,
      ports: [{ name: 'http', port: 80, protocol: 'TCP', targetPort: 'http' }],
    });
    this.ingress = this.publish(host);
    if (config.machines.length > 0) this.declare({ requires: ['tinkerbell'] });
    for (const machine of config.machines) hardware(this, machine, `https://${host}/boot.ipxe`);

    workloadMonitor(
      this,
      { name: MATCHBOX, namespace },
      { kind: NAME, type: 'matchbox', selector: SELECTOR, replicas: 1, minReplicas: 1 },
    );
    dashboardAccess(this, metadata, 'super-admin', [
      readNamed('networking.k8s.io', 'ingresses', NAME),
      // As in the chart, though that Secret is the monitoring module's.
      readNamed('', 'secrets', 'grafana-admin-password'),
      readNamed('', 'services', NAME),
      readNamed(COZYSTACK_GROUP, 'workloadmonitors', MATCHBOX),
    ]);
  }

  private review(): void {
    const { machines, allowFrom } = this.config;
    if (machines.length > 0 && allowFrom.length === 0) {
      this.warn('allowFrom', "is empty, so no machine can fetch its boot files. List the machines' network.");
    }
    for (const [index, { hostname, mac }] of machines.entries()) {
      if (mac.length === 0)
        this.warn(
          `machines.${index}.mac`,
          `is empty, so ${hostname} gets no answer over DHCP. Give its card's address.`,
        );
    }
    if (!this.tenancy.services.ingress && this.config.allowFrom !== 'anywhere') {
      this.warn(
        'tenant.modules.ingress',
        'is missing, so the Ingress has no class, and only ingress-nginx limits who may call. Turn on the module ingress.',
        'unguarded-ingress',
      );
    }
  }

  private publish(host: string): Manifest<Ingress> {
    const { allowFrom } = this.config;
    const ingressClassName = unlessEmpty(this.tenancy.services.ingress);
    const annotations = {
      ...acmeAnnotations(ingressClassName, this.tenancy.clusterValues.clusterissuer),
      ...(allowFrom !== 'anywhere' && nginxAnnotations({ 'whitelist-source-range': allowFrom.join() || NOBODY })),
    };
    const backend = { service: { name: NAME, port: { name: 'http' } } };
    return ingress(
      this,
      { name: NAME, namespace: this.namespace, labels: { app: NAME }, annotations },
      {
        ingressClassName,
        tls: [{ hosts: [host], secretName: `${NAME}-tls` }],
        rules: [{ host, http: { paths: [{ path: '/', pathType: 'ImplementationSpecific', backend }] } }],
      },
    );
  }
}
