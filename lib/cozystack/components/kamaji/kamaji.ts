import type { Construct } from 'constructs';
import { Component, crd, service, serviceMonitor, type Manifest } from '../../../kit';
import type { Deployment, Service } from '../../../kube/k8s';
import { crds } from './crds';
import { manager } from './manager';
import { errorsIn, warningsIn } from './problems';
import { kamajiProps, type KamajiConfig, type KamajiProps } from './props';
import { grantManager } from './rbac';
import { PORTS, settle, type Settings } from './settings';
import { webhooks } from './webhooks';

/** Kamaji, which runs the control planes of other clusters as pods. It requires cert-manager. */
export class Kamaji extends Component<KamajiConfig> {
  readonly deployment: Manifest<Deployment>;
  readonly metricsService: Manifest<Service>;
  readonly webhookService: Manifest<Service>;

  /** @param id Takes the place of Helm's release name, which is in the objects' names and selectors. */
  constructor(scope: Construct, id: string, props: KamajiProps = {}) {
    // Its roles and webhook configurations have fixed names, so a cluster holds one.
    super(scope, id, kamajiProps, props, { provides: ['kamaji'], conflicts: ['kamaji'], requires: ['cert-manager'] });
    const settings = settle(this.config, id);
    const { metadata, fullName, selector } = settings;
    this.refuse(errorsIn(settings));
    for (const { setting, message } of warningsIn(settings)) this.warn(setting, message);

    for (const definition of crds()) crd(this, definition);
    grantManager(this, settings);
    this.deployment = manager(this, settings);
    this.metricsService = service(this, metadata(`${fullName}-metrics-service`, 'metrics'), {
      selector,
      ports: [{ name: 'metrics', port: PORTS.metrics, protocol: 'TCP', targetPort: 'metrics' }],
    });
    this.webhookService = service(this, metadata(settings.webhookService, 'webhook', 'webhook-service'), {
      selector,
      ports: [{ name: 'webhook-server', port: 443, protocol: 'TCP', targetPort: 'webhook-server' }],
    });
    webhooks(this, settings);
    if (settings.serviceMonitor) this.monitor(settings);
  }

  private monitor({ metadata, fullName, namespace, appName }: Settings): void {
    this.declare({ requires: ['prometheus-operator'] });
    serviceMonitor(this, metadata(fullName, 'servicemonitor'), {
      endpoints: [{ path: '/metrics', port: 'metrics', scheme: 'http' }],
      namespaceSelector: { matchNames: [namespace] },
      selector: { matchLabels: { 'app.kubernetes.io/name': appName } },
    });
  }
}
