/** Finds what must not be committed. It gives places only, so that no message can repeat a secret. */
import { isList, isMap } from '../kube/json';
import type { KubeObject } from '../kube/object';
import type { Inventory } from './inventory';
import type { FieldPath } from './rule';
import { shared } from './shared';

interface Place {
  readonly object: KubeObject;
  readonly path: FieldPath;
}

/** A header that key material follows, and not a script's search for one. */
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n)+[A-Za-z0-9+/]{4}/;
/** `-----BEGIN` in base64. */
const ENCODED_PEM = /LS0tLS1CRUdJTi[A-Za-z0-9+/]{100}/g;
const NAME =
  '(?:password|passwd|passphrase|(?:client|secret|api)[-_]?(?:secret|key)|secret[-_]?access[-_]?key|(?:auth|access|api|bearer)[-_]?token)';
const SECRET_NAME = new RegExp(`${NAME}$`, 'i');
const ASSIGNMENT = new RegExp(String.raw`${NAME}["']?[ \t]*[=:][ \t]*["']?([^\s"',]+)`, 'gi');
const URL_PASSWORD = /:\/\/[^\s/:@]+:([^\s/@]+)@/g;
/** A variable, a placeholder, a path or a switch, where a secret could have stood. */
const NOT_LITERAL = /^(?:[$<{%/`[]|(?:true|false|null|none|yes|no|[*x]+)$)/i;
const SECRET_ENTRY = /^(?:token|\.dockerconfigjson|\.dockercfg)$/;
/** Kinds that hold names and schemas only, and are most of a large cluster. */
const SKIPPED = new Set(['CustomResourceDefinition', 'ClusterRole', 'ClusterRoleBinding', 'Role', 'RoleBinding']);

export const secretsOf = shared(({ all }: Inventory) => {
  const found: Record<'keys' | 'passwords', Place[]> = { keys: [], passwords: [] };
  const path: (string | number)[] = [];

  function walk(object: KubeObject, value: unknown, key: string | number, name: string): void {
    path.push(key);
    if (isList(value)) value.forEach((item, index) => walk(object, item, index, ''));
    else if (isMap(value)) {
      for (const field of Object.keys(value)) {
        walk(object, value[field], field, field === 'value' && typeof value.name === 'string' ? value.name : field);
      }
    } else if (typeof value === 'string' && value !== '') {
      const inSecret = object.kind === 'Secret' && path.length === 2 && path[0] !== 'metadata';
      const text = inSecret && path[0] === 'data' ? decode(value) : value;
      if (holdsKey(text)) found.keys.push({ object, path: [...path] });
      else if ((inSecret && SECRET_ENTRY.test(name)) || holdsPassword(text, name)) {
        found.passwords.push({ object, path: [...path] });
      }
    }
    path.pop();
  }

  for (const object of all.objects) {
    // SOPS leaves the names, and encrypts the values.
    if (SKIPPED.has(object.kind) || object.kind === 'SealedSecret' || isMap(object.sops)) continue;
    for (const field of Object.keys(object)) walk(object, object[field], field, field);
  }
  return found;
});

function decode(base64: string): string {
  return Buffer.from(base64, 'base64').toString('latin1');
}

function holdsKey(text: string): boolean {
  if (text.length <= 30) return false;
  return PRIVATE_KEY.test(text) || (text.match(ENCODED_PEM) ?? []).some((pem) => PRIVATE_KEY.test(decode(pem)));
}

function holdsPassword(text: string, name: string): boolean {
  // A `secretKey` mostly names an entry of a Secret.
  if (SECRET_NAME.test(name) && !name.endsWith('ecretKey')) return !NOT_LITERAL.test(text);
  if (!/[=:]/.test(text)) return false;
  const isLiteral = ([, secret = '']: RegExpExecArray): boolean => !NOT_LITERAL.test(secret);
  return [ASSIGNMENT, URL_PASSWORD].some(
    (pattern) => text.search(pattern) >= 0 && [...text.matchAll(pattern)].some(isLiteral),
  );
}
