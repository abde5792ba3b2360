/** The types of Kubernetes' objects and fields, as `Draft` has them. */
import { NEWEST_KUBERNETES } from '../../kube/version';
import { catalogueFor, type Catalogue } from '../../review/checks/schema/catalogue';
import { typeNameOf } from '../../review/checks/schema/type-names';
import { runtimeType } from '../code/references';
import { BOOLEAN, NUMBER, optional, scalarOf, STRING, UNKNOWN, type Type } from '../code/types';

const TEXT_OR_NUMBER = scalarOf(['string', 'number']);
const NAMED = new Map<string, Type>([
  ['any', UNKNOWN],
  ['boolean', BOOLEAN],
  ['int32', NUMBER],
  ['int64', NUMBER],
  ['number', NUMBER],
  ['intOrString', TEXT_OR_NUMBER],
]);

function catalogue(): Catalogue {
  return catalogueFor(NEWEST_KUBERNETES);
}

/** An entry of the catalogue, such as `[name]core.v1.EnvVar!`. */
function typeOfEntry(entry: string): Type {
  const name = entry.replace(/!$/, '');
  if (name.startsWith('[')) return { kind: 'list', item: optional(typeOfEntry(name.slice(name.indexOf(']') + 1))) };
  if (name.startsWith('{}')) return { kind: 'map', item: optional(typeOfEntry(name.slice(2))) };
  if (!/^\w+\.v\d\w*\.\w+$/.test(name)) return NAMED.get(name) ?? STRING;
  return catalogue().entries(name).length === 0 ? UNKNOWN : { kind: 'kube', title: name, name: typeNameOf(name) };
}

export function kubeField({ title }: { readonly title: string }, key: string): Type | undefined {
  const entry = catalogue()
    .entries(title)
    .find(([name]) => name === key)?.[1];
  if (entry === undefined) return undefined;
  const isAmounts = entry.startsWith('{}') && ['limits', 'requests', 'hard'].includes(key);
  return optional(isAmounts ? { kind: 'map', item: optional(TEXT_OR_NUMBER) } : typeOfEntry(entry));
}

/** The type of an object. Without an `apiVersion`, that of the usual API for its kind. */
export function typeOfKind(kind: string | undefined, apiVersion: string | undefined): Type {
  const { kinds } = catalogue();
  const usual = [...kinds].findLast(([name]) => name.endsWith(`/${kind}`) && !/\dalpha|\dbeta/.test(name))?.[1];
  const title = apiVersion === undefined ? usual : kinds.get(`${apiVersion}/${kind}`);
  if (title !== undefined && /\.v\d\./.test(title)) return typeOfEntry(title);
  const fields = new Map([['metadata', optional(typeOfEntry('meta.v1.ObjectMeta'))]]);
  return { kind: 'struct', name: runtimeType('AnyObject'), fields, isOpen: true };
}

/** What a map of a type may hold under a key, which is missing if it is computed. Nothing, if it may not have it. */
export function typeAtKey(type: Type, key: string | undefined): Type | undefined {
  if (type.kind === 'map') return type.item;
  if (type.kind !== 'kube' && type.kind !== 'struct') return UNKNOWN;
  if (key === undefined || key in Object.prototype) return undefined;
  return type.kind === 'kube' ? kubeField(type, key) : (type.fields.get(key) ?? (type.isOpen ? UNKNOWN : undefined));
}
