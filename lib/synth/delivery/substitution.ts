/** Variables that Flux fills. It reads every `${...}` and `$$` of an object, so all others must be kept from it. */
import type { Substitute } from '../../core/release-props';
import { entriesAt } from '../../kube/fields';
import { deepCopy, isList, isMap, unlessEmpty, valueAt } from '../../kube/json';
import { typeOf, type KubeObject } from '../../kube/object';
import { visitScalars } from '../../kube/secrets';
import type { Finding } from '../../review/checks/rule';
import type { PlainCluster } from '../model';

const DOLLARS = /(\$+)(\{\w*)?/g;
const BASE64 = /[A-Za-z\d+/]{8,}={0,2}/g;

/** Whether some JSON names one of the variables, in a key or a value. */
export function holdsVariable(value: unknown, substitute: Substitute | undefined): boolean {
  if (!substitute || value === undefined) return false;
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return [...text.matchAll(/\$\{(\w+)/g)].some(([, name = '']) => substitute.variables.includes(name));
}

const ABOUT_SECRETS = ['clear-secret', 'password', 'private-key'];

/** Whether a finding is about text with a variable in it, whose form only the cluster knows. */
export function isLeftToFlux({ rule, object, path }: Finding, { releases }: PlainCluster): boolean {
  const value = valueAt(object, path);
  const texts = [...path, value].filter((one) => typeof one === 'string' && one.includes('${'));
  if (texts.length === 0 || ABOUT_SECRETS.includes(rule)) return false;
  const release = releases.find(({ objects }) => objects.some(({ json }) => json === object));
  return holdsVariable(texts, release?.declared.settings.substitute);
}

/** An object in which Flux finds the variables, and nothing else to replace. */
export function forSubstitution(given: KubeObject, substitute: Substitute): KubeObject {
  const object = withVariablesInClear(given, substitute);
  if (holdsVariable(object, substitute)) return escaped(object, substitute) as KubeObject;
  if (!/\$[${]/.test(JSON.stringify(object))) return object;
  const annotations = { 'kustomize.toolkit.fluxcd.io/substitute': 'disabled', ...object.metadata.annotations };
  return { ...object, metadata: { ...object.metadata, annotations } };
}

function escaped(value: unknown, substitute: Substitute): unknown {
  const escape = (text: string): string =>
    text.replace(DOLLARS, (whole, dollars: string, opening?: string) => {
      if (whole === '$') return whole;
      return holdsVariable(whole, substitute) ? `${dollars.slice(1)}${whole}` : `${dollars}${dollars}${opening ?? ''}`;
    });
  if (typeof value === 'string') return escape(value);
  if (isList(value)) return value.map((item) => escaped(item, substitute));
  if (!isMap(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [escape(key), escaped(item, substitute)]));
}

function decoded(text: unknown): string {
  return typeof text === 'string' ? Buffer.from(text, 'base64').toString() : '';
}

/** Flux does not look into base64, so such entries of a Secret move to `stringData`. */
function withVariablesInClear(object: KubeObject, substitute: Substitute): KubeObject {
  const entries = typeOf(object) === '/Secret' ? entriesAt(object, 'data') : [];
  const moved = entries.filter(([, value]) => holdsVariable(decoded(value), substitute));
  if (moved.length === 0) return object;
  const clear = moved.map(([key, value]): [string, unknown] => [key, decoded(value)]);
  return deepCopy({
    ...object,
    data: unlessEmpty(Object.fromEntries(entries.filter((entry) => !moved.includes(entry)))),
    stringData: Object.fromEntries([...clear, ...entriesAt(object, 'stringData')]),
  });
}

/** The fields in which a variable is encoded, and so out of Flux's reach. */
export function encodedVariables(object: KubeObject, substitute: Substitute): (string | number)[][] {
  const paths: (string | number)[][] = [];
  visitScalars(object, (scalar, _, path) => {
    const encoded = String(scalar).match(BASE64) ?? [];
    if (encoded.some((text) => holdsVariable(decoded(text), substitute))) paths.push([...path]);
  });
  return paths;
}
