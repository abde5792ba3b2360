import { when } from '../../../kit';
import type { HttpCacheConfig } from './props';

export const CONFIG_FOLDER = '/usr/local/etc/haproxy';
export const PROXY_PORT = 8080;
const CLOUDFLARE_FILE = 'CF_ips.lst';

/** The ranges that Cloudflare publishes as its own. */
const CLOUDFLARE_RANGES = `
  173.245.48.0/20 103.21.244.0/22 103.22.200.0/22 103.31.4.0/22 141.101.64.0/18 108.162.192.0/18 190.93.240.0/20
  188.114.96.0/20 197.234.240.0/22 198.41.128.0/17 162.158.0.0/15 104.16.0.0/13 104.24.0.0/14 172.64.0.0/13
  131.0.72.0/22 2400:cb00::/32 2606:4700::/32 2803:f800::/32 2405:b500::/32 2405:8100::/32 2a06:98c0::/29 2c0f:f248::/32`;

const TIMEOUTS = {
  connect: '5s',
  'http-request': '10s',
  'http-keep-alive': '10s',
  check: '10s',
  queue: '20s',
  client: '5m',
  server: '5m',
  tunnel: '5m',
};

function section(head: string, lines: readonly string[]): string {
  return `${[head, ...lines].join('\n  ')}\n`;
}

/** The files of HAProxy's folder. */
export function haproxyFiles(
  { endpoints, allowFrom = [] }: HttpCacheConfig,
  caches: readonly string[],
): Record<string, string> {
  const sections = [
    section('defaults', ['mode http', ...Object.entries(TIMEOUTS).map(([name, time]) => `timeout ${name} ${time}`)]),
    section('frontend clients', [
      `bind :::${PROXY_PORT} v4v6`,
      // One to a line, since a line holds only so many words.
      ...allowFrom.map((source) => `acl allowed src ${source}`),
      ...when(allowFrom.length > 0, 'tcp-request connection reject unless allowed'),
      // A server without a port is reached at this one.
      'tcp-request connection set-dst-port int(80)',
      `acl cloudflare src -f ${CONFIG_FOLDER}/${CLOUDFLARE_FILE}`,
      'acl names_client req.hdr(CF-Connecting-IP) -m found',
      'http-request set-header X-Forwarded-For %[src] unless cloudflare',
      'http-request set-header X-Forwarded-For %[req.hdr(CF-Connecting-IP)] if cloudflare names_client',
      'default_backend caches',
    ]),
    section('backend caches', [
      'balance uri whole',
      'hash-type consistent',
      'retry-on conn-failure 503',
      'retries 2',
      'option redispatch 1',
      'option allbackups',
      'default-server observe layer7 error-limit 10 on-error mark-down',
      // A server's place in this list decides which URLs it gets, so the caches come first, as in the chart.
      ...caches.map((service, index) => `server cache${index} ${service}:80 check`),
      ...endpoints.map((origin, index) => `server origin${index} ${origin} backup`),
    ]),
  ];
  return {
    'haproxy.cfg': sections.join('\n'),
    [CLOUDFLARE_FILE]: `${CLOUDFLARE_RANGES.trim().replace(/\s+/g, '\n')}\n`,
  };
}
