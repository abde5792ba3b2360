import { isIP } from 'node:net';
import { parse, parseCIDR } from 'ipaddr.js';

export type IpFamily = 'ipv4' | 'ipv6';

export function isAddress(text: string): boolean {
  return isIP(text) !== 0 && !text.includes('%');
}

export function isCidr(text: string): boolean {
  const [, address = '', bits] = /^(.*)\/(0|[1-9]\d*)$/.exec(text) ?? [];
  return isAddress(address) && Number(bits) <= (familyOf(address) === 'ipv4' ? 32 : 128);
}

/** The family of an address or a range. */
export function familyOf(addressOrRange: string): IpFamily {
  return addressOrRange.includes(':') ? 'ipv6' : 'ipv4';
}

export function rangeContains(range: string, address: string): boolean {
  return familyOf(range) === familyOf(address) && parse(address).match(parseCIDR(range));
}

export function rangesOverlap(a: string, b: string): boolean {
  const start = (range: string): string => range.slice(0, range.indexOf('/'));
  return rangeContains(a, start(b)) || rangeContains(b, start(a));
}

/** A host, without the brackets of an IPv6 address, and a port. */
export interface Endpoint {
  readonly host: string;
  readonly port: number;
}

/** The host and port of an `https://` URL; nothing for other text. */
export function parseEndpoint(url: string): Endpoint | undefined {
  if (!url.startsWith('https://') || !URL.canParse(url)) return undefined;
  const { hostname, port } = new URL(url);
  return { host: hostname.replace(/^\[(.*)\]$/, '$1'), port: port ? Number(port) : 443 };
}

/** As in a URL: an IPv6 address gets its brackets, unless it has them. */
export function hostAndPort({ host, port }: { host: string; port: number | string }): string {
  return `${/^[^[]*:/.test(host) ? `[${host}]` : host}:${port}`;
}
