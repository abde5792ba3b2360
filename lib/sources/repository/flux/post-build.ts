/** A Kustomization's `postBuild`. */
import { nearest } from '../../../kube/errors';
import { entriesAt, listAt, textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import { describeObject, type KubeObject } from '../../../kube/object';
import type { Violation } from '../../../review/checks/rule';
import { pathsIn } from '../../values/layers';
import { Found, type Context, type Expansion } from '../expansion';
import { Broken } from '../failure';
import { readBuilt, type BuiltObject } from '../kustomize/build';
import type { FollowedObject } from '../model';
import { hasDefault, substitute, type Expression } from './envsubst';
import { storedIn } from './stored';

const SWITCH = 'kustomize.toolkit.fluxcd.io/substitute';

export function isSubstitutionOff({ metadata }: KubeObject): boolean {
  return [metadata.labels, metadata.annotations].some((marks) => textAt(marks, SWITCH) === 'disabled');
}

export function postBuild(
  kustomization: KubeObject,
  built: readonly BuiltObject[],
  context: Context,
): Pick<Expansion, 'objects' | 'variables' | 'unsetVariables'> {
  const { variables, isOpen } = variablesOf(kustomization, new Found(built), context);
  const isAlways = textAt(kustomization, 'spec', 'postBuild', 'substituteStrategy') === 'Always';
  if (variables.size === 0 && !isOpen && !isAlways)
    return { objects: built.map(({ json, locate }) => ({ json, locate })) };

  const unsetVariables: Violation[] = [];
  const objects = built.map(({ json: written, locate, text }): FollowedObject => {
    if (!/\$[${]/.test(text) || isSubstitutionOff(written)) return { json: written, locate };
    const unset = new Map<string, string>();
    const valueOf = (expression: Expression): string | undefined => {
      const { name } = expression;
      const value = variables.get(name);
      if (value !== undefined) return value;
      if (variables.has(name) || isOpen) {
        context.unknowns.add(expression.text);
        return undefined;
      }
      if (!hasDefault(expression)) unset.set(name, expression.text);
      return '';
    };
    try {
      const json = readBuilt(substitute(text, valueOf))[0]?.json ?? written;
      for (const [name, expression] of unset)
        unsetVariables.push({ ...unsetVariable(written, name, expression, variables), object: json });
      return { json, locate, written };
    } catch (error) {
      if (!(error instanceof Broken)) throw error;
      throw new Broken(`with its variables replaced, ${describeObject(written)}: ${error.message}`, locate([]));
    }
  });
  return { objects, variables, unsetVariables };
}

function variablesOf(
  kustomization: KubeObject,
  own: Found,
  context: Context,
): { variables: Map<string, string | undefined>; isOpen: boolean } {
  const variables = new Map<string, string | undefined>();
  const { namespace } = kustomization.metadata;
  let isOpen = false;
  for (const reference of listAt(kustomization, 'spec', 'postBuild', 'substituteFrom')) {
    const [kind = '', name = ''] = ['kind', 'name'].map((key) => textAt(reference, key));
    // One that it applies itself was put there by hand the first time.
    const stored = context.ask(
      (found) => storedIn(found, kind, name, namespace) ?? storedIn(own, kind, name, namespace),
    );
    isOpen ||= stored?.isOpen ?? (kind === 'Secret' || valueAt(reference, ['optional']) !== true);
    for (const [key, text] of stored?.entries ?? []) {
      // No report and no program is to hold what a Secret does.
      variables.set(key, kind === 'Secret' ? undefined : text?.replaceAll('\n', ''));
    }
  }
  for (const [key, value] of entriesAt(kustomization, 'spec', 'postBuild', 'substitute')) {
    variables.set(key, (typeof value === 'string' ? value : JSON.stringify(value)).replaceAll('\n', ''));
  }
  return { variables, isOpen };
}

function unsetVariable(
  object: KubeObject,
  name: string,
  expression: string,
  set: ReadonlyMap<string, unknown>,
): Violation {
  const path = pathHolding(object, expression);
  const guess = nearest(name, set.keys());
  return {
    object,
    path,
    message: `nothing sets \${${name}}, so Flux leaves it empty.${guess ? ` Did you mean "${guess}"?` : ''}`,
    // A script or a dashboard has variables of its own, and may get by without one.
    severity: String(valueAt(object, path)).includes('\n') || !/^[A-Z]/.test(name) ? 'warning' : undefined,
  };
}

export function pathHolding(object: KubeObject, text: string): (string | number)[] {
  const path = pathsIn(object).find((keys) => {
    const value = valueAt(object, keys);
    return typeof value === 'string' && value.includes(text);
  });
  return (path ?? []).filter((key) => typeof key !== 'symbol');
}
