/** Paths and URLs. */
import { posix } from 'node:path';
import type { JsonMap } from '../../../kube/json';
import { asText, refuse } from '../go/values';
import { get } from './maps';

/** The expression of RFC 3986, with the user apart. `URL` would add slashes and drop default ports. */
const URL_PARTS = /^(?:([a-z][a-z\d+.-]*):)?(?:\/\/(?:([^/?#]*)@)?([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is;

export function base(path: unknown): string {
  return posix.basename(asText(path)) || (path === '' ? '.' : '/');
}

export function dir(path: unknown): string {
  return clean(asText(path).replace(/[^/]*$/, ''));
}

export function clean(path: unknown): string {
  return posix.normalize(asText(path)).replace(/(?<=.)\/$/, '');
}

export function ext(path: unknown): string {
  return /\.[^./]*$/.exec(asText(path))?.[0] ?? '';
}

export function isAbs(path: unknown): boolean {
  return asText(path).startsWith('/');
}

export function urlParse(url: unknown): JsonMap {
  const [, scheme = '', userinfo = '', host = '', rest = '', query = '', fragment = ''] =
    URL_PARTS.exec(asText(url)) ?? [];
  if (/ |:\d*[^\d:\]][^:\]]*$/.test(host) || (!scheme && /^[^/]*:/.test(rest)))
    refuse('urlParse was given no valid URL');
  const isOpaque = scheme !== '' && /^[^/]/.test(rest);
  return {
    scheme: scheme.toLowerCase(),
    userinfo,
    host,
    hostname: host.replace(/:\d*$/, '').replace(/^\[(.*)\]$/, '$1'),
    path: isOpaque ? '' : decodeURIComponent(rest),
    opaque: isOpaque ? rest : '',
    query,
    fragment: decodeURIComponent(fragment),
  };
}

export function urlJoin(parts: unknown): string {
  const part = (name: string, before: string = '', after: string = ''): string => {
    const text = asText(get(parts, name));
    return text && before + text + after;
  };
  const authority = part('userinfo', '', '@') + part('host');
  const path = encodeURI(part('path')).replace(/[?#]/g, encodeURIComponent);
  const slashes = authority || (path && part('scheme')) ? '//' : '';
  const rest = part('opaque') || slashes + authority + (part('host') && /^[^/]/.test(path) ? '/' : '') + path;
  return part('scheme', '', ':') + rest + part('query', '?') + encodeURI(part('fragment', '#'));
}
