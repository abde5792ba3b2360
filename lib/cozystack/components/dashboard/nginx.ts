/** The pod that routes a signed-in request to the interface, its backend or the API server. */
import { configChecksum, configMap, imageFor, type Manifest, type Release } from '../../../kit';
import type { Deployment } from '../../../kube/k8s';
import { images } from './images';
import { addressOf, httpContainer, nameOf, PORTS, server, STATED_DEFAULTS } from './parts';
import type { DashboardConfig } from './props';

const KEY = 'nginx-config';
const VOLUME = 'configurationnginxfile';

export function nginx(release: Release, config: DashboardConfig): Manifest<Deployment> {
  const { namespace } = config;
  const data = { [KEY]: `${routes(config).join('\n')}\n` };
  const { name } = configMap(release, { name: `${nameOf('nginx')}-config`, namespace }, data);
  const container = {
    ...httpContainer('nginx', imageFor(release, images.nginx, config.nginx.image), PORTS.nginx),
    volumeMounts: [{ name: VOLUME, mountPath: '/etc/nginx/conf.d/default.conf', subPath: KEY }],
  };
  return server(release, 'nginx', {
    namespace,
    ports: { 'nginx-http': PORTS.nginx },
    podAnnotations: configChecksum(data),
    pod: { ...STATED_DEFAULTS, containers: [container], volumes: [{ name: VOLUME, configMap: { name } }] },
    overrides: config.nginx,
  });
}

const block = (head: string, ...lines: string[]): string[] => [`${head} {`, ...lines.map((line) => `  ${line}`), '}'];
const location = (match: string, ...directives: string[]): string[] =>
  block(`location ${match}`, ...directives.map((directive) => `${directive};`));

/** What watches and WebSockets need. */
const STREAM = [
  'proxy_http_version 1.1',
  'proxy_set_header Upgrade $http_upgrade',
  'proxy_set_header Connection $dashboard_connection',
  'proxy_set_header Host $host',
  'proxy_set_header X-Forwarded-Proto $scheme',
  'proxy_read_timeout 1d',
  'proxy_send_timeout 1d',
];

/** The host and the namespace are validated names, so neither can end a directive. */
function routes({ host, namespace }: DashboardConfig): string[] {
  const own = `dashboard.${host}`;
  const clusters = [
    { api: host, baseDomain: host, description: own, externalDomain: own, name: 'default', tenant: 'dev' },
  ];
  const clusterList = ['default_type application/json', `return 200 '${JSON.stringify(clusters)}'`];
  const backend = `proxy_pass ${addressOf('web', namespace, PORTS.backend)}`;
  const stripped = (prefix: string, upstream: string): string[] =>
    location(prefix, `rewrite ^${prefix}(/.*)$ $1 break`, `proxy_pass ${upstream}`, ...STREAM);
  return [
    ...block('map $http_upgrade $dashboard_connection', 'default upgrade;', "'' close;"),
    ...block(
      'server',
      `listen ${PORTS.nginx} default_server;`,
      `listen [::]:${PORTS.nginx} default_server;`,
      ...location('= /clusterlist', ...clusterList),
      ...location('= /api/clusters', ...clusterList),
      ...stripped('/api/clusters/default', addressOf('nginx', namespace)),
      ...stripped('/k8s', 'https://kubernetes.default.svc:443'),
      ...location('/openapi-bff-ws/', backend, ...STREAM),
      // Or else nginx would redirect this path to the one above.
      ...location('= /openapi-bff-ws', backend),
      ...location('/openapi-bff', backend),
      ...location('= /docs', 'return 301 https://cozystack.io/docs/'),
      ...location('= /', `return 301 https://${own}/openapi-ui`),
      ...location('/healthcheck', 'access_log off', String.raw`return 200 "Healthy\n"`),
      ...location('/', `proxy_pass ${addressOf('web', namespace)}`),
    ),
  ];
}
