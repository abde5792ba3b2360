import { entriesAt, listAt, textAt } from '../fields';
import { valueAt, when } from '../json';
import { typeOf, type KubeObject } from '../object';

/** Kinds whose controllers make a Secret, and the field that names it. Without that field it has their own name. */
const SECRET_NAMES = new Map<string, readonly string[]>([
  ['cert-manager.io/Certificate', ['spec', 'secretName']],
  ['external-secrets.io/ExternalSecret', ['spec', 'target', 'name']],
  // The controller overwrites a name in the template, since the encryption is bound to the SealedSecret's own.
  ['bitnami.com/SealedSecret', ['metadata', 'name']],
]);

/** The Secret that a controller makes of an object; nothing for any other kind. */
export function secretMadeBy(object: KubeObject): { kind: 'Secret'; name: string; namespace?: string } | undefined {
  const path = SECRET_NAMES.get(typeOf(object));
  const { name, namespace } = object.metadata;
  if (!path || textAt(object, 'spec', 'target', 'creationPolicy') === 'None') return undefined;
  return { kind: 'Secret', name: textAt(object, ...path) || name, namespace };
}

/** The keys of that Secret; nothing where the object does not tell them all. */
export function keysMadeBy({ kind, spec }: KubeObject): string[] | undefined {
  const has = (...path: string[]): boolean => valueAt(spec, path) !== undefined;
  const keysAt = (...path: string[]): string[] => entriesAt(spec, ...path).map(([key]) => key);
  if (kind === 'SealedSecret') return [...keysAt('encryptedData'), ...keysAt('template', 'data')];
  if (kind === 'Certificate') {
    return has('keystores')
      ? undefined
      : ['ca.crt', 'tls.crt', 'tls.key', ...when(has('additionalOutputFormats'), 'key.der', 'tls-combined.pem')];
  }
  const isOpen = has('dataFrom') || has('target', 'template') || textAt(spec, 'target', 'creationPolicy') === 'Merge';
  return isOpen ? undefined : listAt(spec, 'data').flatMap((entry) => textAt(entry, 'secretKey') ?? []);
}
