import type { Construct } from 'constructs';
import { everyPathTo, ingress, nginxAnnotations, service, suppressRule } from '../../../kit';
import { applicationLabels, CLUSTER_LABEL, INGRESS_ROLE, roleLabels, type Settings } from './settings';

/** Leads some host names from the tenant's ingress controller to the cluster's own nodes. */
export function proxyHosts(scope: Construct, settings: Settings, ingressClassName: string): void {
  const { namespace, config } = settings;
  const name = `${settings.name}-ingress-nginx`;
  const metadata = { name, namespace, labels: applicationLabels(settings.name) };
  const nodes = service(scope, metadata, {
    selector: { [CLUSTER_LABEL]: settings.name, ...roleLabels([INGRESS_ROLE]) },
    ports: Object.entries({ http: 80, https: 443 }).map(([name, port]) => ({
      name,
      appProtocol: name,
      port,
      targetPort: port,
    })),
  });
  suppressRule(nodes, 'unmatched-selector', "KubeVirt makes the machines' pods.");

  const plainHttp = [
    'if ($scheme = http) {',
    `  set $proxy_upstream_name "${namespace}-${name}-80";`,
    '  set $proxy_host $proxy_upstream_name;',
    '}',
  ];
  const annotations = nginxAnnotations({
    'backend-protocol': 'AUTO_HTTP',
    'configuration-snippet': `${plainHttp.join('\n')}\n`,
    'ssl-passthrough': 'true',
    'ssl-redirect': 'false',
  });
  const paths = [443, 80].map((port) => everyPathTo(name, port, 'ImplementationSpecific'));
  const rules = config.addons.ingressNginx.hosts.map((host) => ({ host, http: { paths } }));
  ingress(scope, { ...metadata, annotations }, { ingressClassName, rules });
}
