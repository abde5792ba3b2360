import type { HttpCacheConfig } from './props';
import { cacheMebibytes } from './settings';

export const METRICS_PORT = 10253;

/** A directive without its semicolon, or the head of a block and what is in it. */
type Directive = string | readonly [head: string, body: readonly Directive[]];

function write(directives: readonly Directive[], indent: string = ''): string {
  const lines = directives.map((one) =>
    typeof one === 'string' ? `${one};` : `${one[0]} {\n${write(one[1], `${indent}  `)}${indent}}`,
  );
  return lines.map((line) => `${indent}${line}\n`).join('');
}

const FAILURES = 'error timeout http_500 http_502 http_503 http_504';

const GENERAL: Directive[] = [
  'include /etc/nginx/mime.types',
  'default_type application/octet-stream',
  `log_format forwarded '$remote_addr - $remote_user [$time_local] "$request" $status $body_bytes_sent "$http_referer" "$http_user_agent" "$http_x_forwarded_for"'`,
  'access_log /var/log/nginx/access.log forwarded',
  'sendfile on',
  'tcp_nopush on',
  'gzip on',
  'keepalive_timeout 65s',
];

const TRAFFIC: Directive[] = [
  'vhost_traffic_status_zone',
  'vhost_traffic_status_filter_by_host on',
  // Whole paths would make a series of every URL.
  ['map $uri $path_group', ['~^(?<top>/[^/]+)/?$ $top', '~^(?<top>/[^/]+)/. $top/*', 'default /']],
];

const STATUS_SERVER: Directive[] = [
  `listen ${METRICS_PORT}`,
  'vhost_traffic_status_bypass_stats on',
  'vhost_traffic_status_bypass_limit on',
  ['location /health', ['access_log off', ['types', []], 'default_type text/plain', 'return 200 "healthy\\n"']],
  ['location /metrics', ['vhost_traffic_status_display', 'vhost_traffic_status_display_format prometheus']],
];

const CACHING: Directive[] = [
  'proxy_pass http://origins',
  'proxy_buffering on',
  'proxy_set_header Host $http_host',
  'proxy_set_header X-Real-IP $remote_addr',
  'proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for',
  'proxy_connect_timeout 400ms',
  `proxy_next_upstream ${FAILURES}`,
  'proxy_cache content',
  // The files on the claims are found by this key. Another one empties every cache.
  'proxy_cache_key $scheme$http_host$request_uri',
  'proxy_cache_valid 200 1h',
  'proxy_cache_revalidate on',
  'proxy_cache_background_update on',
  `proxy_cache_use_stale updating ${FAILURES}`,
  'proxy_cache_lock on',
  'proxy_cache_purge PURGE from all',
  'cache_purge_response_type json',
  'add_header X-Cache-Status $upstream_cache_status',
  'proxy_hide_header Pragma',
  'proxy_hide_header Expires',
];

/** The whole configuration of an nginx that has the traffic module and the purge module built in. */
export function nginxConfig({ endpoints, size }: HttpCacheConfig): string {
  // The same goes for the folder and its levels as for the key.
  const store = `/data/cache levels=1:2 use_temp_path=off keys_zone=content:400m inactive=30d max_size=${cacheMebibytes(size)}m`;
  const cacheServer: Directive[] = [
    'listen 80 default_server',
    'vhost_traffic_status_filter_by_set_key $path_group url::$host',
    ['location /', CACHING],
  ];
  return write([
    'user nginx',
    'worker_processes 2',
    // The reloader reads it through the shared /run.
    'pid /var/run/nginx.pid',
    'error_log /var/log/nginx/error.log notice',
    ['events', ['worker_connections 10240', 'multi_accept on']],
    [
      'http',
      [
        ...GENERAL,
        ...TRAFFIC,
        `proxy_cache_path ${store}`,
        ['upstream origins', endpoints.map((origin) => `server ${origin}`)],
        ['server', STATUS_SERVER],
        ['server', cacheServer],
      ],
    ],
  ]);
}
