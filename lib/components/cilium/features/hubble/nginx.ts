import { when } from '../../../../kit';

export const FRONTEND_PORT = 8081;
export const BACKEND_PORT = 8090;

function block(head: string, ...lines: (string | string[])[]): string[] {
  return [`${head} {`, ...lines.flat().map((line) => `  ${line}`), '}'];
}

/** The web server of the UI. The prop's schema keeps `baseUrl` to characters that mean nothing to nginx. */
export function nginxConfiguration(baseUrl: string, ipv6: boolean): string {
  const nested = baseUrl !== '/';
  // Both the page's files and the backend know only paths without the prefix.
  const stripPrefix = when(nested, `rewrite ^${baseUrl.replaceAll('.', '\\.')}(.*)$ /$1 break;`);
  const lines = block(
    'server',
    `listen ${FRONTEND_PORT};`,
    when(ipv6, `listen [::]:${FRONTEND_PORT};`),
    'root /app;',
    'client_max_body_size 1G;',
    when(nested, `sub_filter '<base href="/"/>' '<base href="${baseUrl}"/>';`),
    block('location = /healthz', 'access_log off;', 'default_type text/plain;', 'return 200 ok;'),
    block(
      'location = /',
      block('if ($http_user_agent ~* kube-probe)', 'access_log off;', 'rewrite ^ /index.html break;'),
      'try_files /index.html =404;',
    ),
    block(
      `location ${baseUrl}api`,
      stripPrefix,
      `proxy_pass http://127.0.0.1:${BACKEND_PORT};`,
      'proxy_http_version 1.1;',
      'proxy_set_header Host $host;',
      'proxy_set_header X-Real-IP $remote_addr;',
    ),
    block(`location ${baseUrl}`, stripPrefix, 'try_files $uri /index.html =404;'),
  );
  return `${lines.join('\n')}\n`;
}
