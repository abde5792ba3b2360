import type { Construct } from 'constructs';
import {
  accountSubject,
  allow,
  clusterRole,
  clusterRoleBinding,
  Component,
  everyPathTo,
  ingress,
  nginxAnnotations,
  READ,
  type Manifest,
} from '../../../kit';
import type { Deployment, Ingress, Job } from '../../../kube/k8s';
import { acmeAnnotations } from '../../application-objects';
import { groupSubject } from '../../tenant-access';
import { gatekeeper } from './gatekeeper';
import { nginx } from './nginx';
import { nameOf, PORTS } from './parts';
import { cozystackDashboardProps, type CozystackDashboardProps, type DashboardConfig, type ParsedProps } from './props';
import { secretsJob } from './secrets';
import { DASHBOARD_GROUP, web } from './web';

/** Cozystack's web console. A request passes the gatekeeper, then nginx, and reaches web or the API server. */
export class CozystackDashboard extends Component<ParsedProps> {
  readonly gatekeeper: Manifest<Deployment>;
  readonly nginx: Manifest<Deployment>;
  readonly web: Manifest<Deployment>;
  /** There with `ingress`. */
  readonly ingress?: Manifest<Ingress>;
  /** Creates the Secrets that are absent. There unless `secrets` names all that are needed. */
  readonly secretsJob?: Manifest<Job>;

  constructor(scope: Construct, id: string, props: CozystackDashboardProps = {}) {
    super(scope, id, cozystackDashboardProps, props);
    const host = this.needed(this.config.host, 'host', 'Give the platform\'s domain, such as "example.org".');
    const config = { ...this.config, host };
    if (config.oidc) this.declare({ requires: ['keycloak-operator'] });

    this.grantAccess();
    this.secretsJob = secretsJob(this, config);
    this.gatekeeper = gatekeeper(this, config);
    this.nginx = nginx(this, config);
    this.web = web(this, config);
    this.ingress = config.ingress && this.publish(`dashboard.${host}`, config.ingress);
  }

  private grantAccess(): void {
    const { namespace, bindViewToWeb } = this.config;
    const layouts = clusterRole(this, { name: 'cozystack-dashboard-readonly' }, [allow(READ, DASHBOARD_GROUP, '*')]);
    clusterRoleBinding(this, { name: `${layouts.name}-authenticated` }, layouts, [
      groupSubject('system:authenticated'),
    ]);
    clusterRoleBinding(this, { name: `${nameOf('web')}-user-edit` }, { name: 'edit' }, [
      groupSubject('cozystack-cluster-admin'),
    ]);
    const viewer = accountSubject({ name: nameOf('web'), namespace: bindViewToWeb ? namespace : 'incloud-web' });
    clusterRoleBinding(this, { name: 'incloud-web-cluster-view' }, { name: 'view' }, [viewer]);
  }

  private publish(host: string, { className, issuer }: NonNullable<DashboardConfig['ingress']>): Manifest<Ingress> {
    const annotations = {
      ...acmeAnnotations(className, issuer),
      ...nginxAnnotations({
        'rewrite-target': '/',
        'client-max-body-size': '100m',
        'proxy-body-size': '100m',
        'proxy-buffer-size': '100m',
        'proxy-buffers-number': '4',
      }),
    };
    return ingress(
      this,
      { name: 'dashboard-web-ingress', namespace: this.config.namespace, annotations },
      {
        ingressClassName: className,
        rules: [{ host, http: { paths: [everyPathTo(nameOf('gatekeeper'), PORTS.gatekeeper, 'Prefix')] } }],
        tls: [{ hosts: [host], secretName: 'dashboard-web-tls' }],
      },
    );
  }
}
