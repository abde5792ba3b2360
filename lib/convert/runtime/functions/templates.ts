/** Helm's functions that reach beyond their arguments. */
import { isList, isMap, type JsonMap } from '../../../kube/json';
import { NO_VALUE } from '../go/format';
import { asMap, asText, entryOf, isNil, refuse } from '../go/values';
import { asContext } from '../helm/context';
import { currentRendering, spend } from '../rendering';
import { toYaml } from './formats';

/** The text of a helper or a template whose name is computed. */
export function include(name: unknown, dot: unknown): string {
  spend(10);
  const run = currentRendering().named.get(asText(name)) ?? refuse(`there is no template "${asText(name)}"`);
  const result = run((isMap(dot) && entryOf(dot, 'Values') ? asContext(dot) : dot) as never);
  const parts = isList(result) && asText(name).includes('/templates/') ? result.flat(Infinity) : [result];
  return parts
    .filter((part) => !isNil(part))
    .map((part) => (typeof part === 'string' ? part : toYaml(part)))
    .join('\n---\n');
}

/** Runs a text as a template. Text without `{{` is returned as it is. */
export function tpl(text: unknown, dot: unknown): string {
  const source = asText(text);
  return (source.includes('{{') ? currentRendering().interpret(source, dot) : source).replaceAll(NO_VALUE, '');
}

export function lookup(apiVersion: unknown, kind: unknown, namespace: unknown, name: unknown): JsonMap {
  return asMap(currentRendering().lookup(asText(apiVersion), asText(kind), asText(namespace), asText(name)));
}

/** Helm asks no name server unless it is told to, and synthesis never does. */
export const getHostByName: (name: unknown) => string = () => '';
