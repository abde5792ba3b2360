/** A function's parameter: the chart, a dict's keys by name, or a plain value. */
import type { Expression } from '../code/expression';
import { memberName } from '../code/literals';
import { optional, typeCode, UNKNOWN, type Type } from '../code/types';
import type { Scope } from '../translate/scope';
import { isUnused, type DotUse } from './dots';

export interface Parameters {
  /** The parameter list and the body, which depend on what the body has used. */
  around(body: string): { head: string; body: string };
}

/** Binds the dot, or fills `named`. `mayUnpack` is false if the chart's dot gets other `.Values` on the way. */
export function declareParameters(
  scope: Scope,
  type: Type,
  use: DotUse,
  named: Map<string, Expression>,
  mayUnpack: boolean,
): Parameters {
  // Where the dot is no parameter, it goes only to helpers that ignore it.
  scope.bind(scope.translation.routine.dot, { code: 'undefined', type: UNKNOWN, path: 'undefined' });
  if (isUnused(use)) return { around: (body) => ({ head: '', body }) };
  const parts = mayUnpack ? ['values', 'release', 'metadata'].map((part) => [part, scope.local(part)] as const) : [];
  const unpacking = (body: string, all: Iterable<Expression>): string => {
    const chart = [...all].find((one) => one.type.kind === 'context' && !one.type.isOptional)?.code;
    const used = parts.filter(([part]) => body.split(`${chart}.${part}`).length > 2);
    if (used.length === 0) return body;
    const rest = used.reduce((code, [part, name]) => code.replaceAll(`${chart}.${part}`, name), body);
    return `const { ${used.map(([part, name]) => `${part}: ${name}`).join(', ')} } = ${chart};\n${rest}`;
  };
  const variable = (wish: string, own: Type): Expression => {
    const code = scope.local(wish);
    return { code, type: own, path: code };
  };
  const keys = use.paths.map(([first = '']) => first);
  if (
    type.kind !== 'struct' ||
    type.name ||
    type.isOptional ||
    use.isWhole ||
    keys.some((key) => key in Object.prototype)
  ) {
    const dot = variable(
      type.kind === 'context' ? 'chart' : type.kind === 'struct' && !type.name ? 'args' : 'input',
      type,
    );
    scope.bind(scope.translation.routine.dot, dot);
    // Its only use may have been for a variable that nothing reads.
    const head = (body: string): string => `${body.includes(dot.code) ? '' : '_'}${dot.code}: ${typeCode(type)}`;
    return { around: (body) => ({ head: head(body), body: unpacking(body, [dot]) }) };
  }
  const fields = new Map(type.fields);
  for (const key of new Set(keys)) {
    const field = fields.get(key) ?? optional(UNKNOWN);
    fields.set(key, field);
    named.set(key, variable(key, field));
  }
  return {
    around(body) {
      const used = [...named].filter(([, { code }]) => body.includes(code));
      const pattern = used.map(([key, { code }]) => `${memberName(key)}: ${code}`).join(', ');
      return { head: `{ ${pattern} }: ${typeCode({ ...type, fields })}`, body: unpacking(body, named.values()) };
    },
  };
}
