/** `.a.b.c`: plain access where the types are known, and the runtime's where they are not. */
import { call, memberCode, operand, type Expression } from '../code/expression';
import { stringLiteral } from '../code/literals';
import { BOOLEAN, INT, mayBeNil, optional, STRING, UNKNOWN, type ChartOrigin, type Type } from '../code/types';
import { join } from '../code/relations';
import { kubeField } from '../lift/kubernetes';
import { userOf } from '../program/modules';
import type { Scope } from './scope';

/** Helm's built-in objects, as typed code reads them. */
const BUILT_INS: readonly (readonly [helm: string, own: string, type: Type])[] = [
  ['Release.Name', 'release.name', STRING],
  ['Release.Namespace', 'release.namespace', STRING],
  ['Release.Service', 'release.service', STRING],
  ['Release.Revision', 'release.revision', INT],
  ['Release.IsInstall', 'release.isInstall', BOOLEAN],
  ['Release.IsUpgrade', 'release.isUpgrade', BOOLEAN],
  ['Chart.Name', 'metadata.name', STRING],
  ['Chart.Version', 'metadata.version', STRING],
  ['Chart.AppVersion', 'metadata.appVersion', STRING],
  ['Capabilities.KubeVersion.Version', 'kubeVersion', STRING],
  ['Capabilities.KubeVersion.GitVersion', 'kubeVersion', STRING],
];

/** As in Go, a field of nothing is nothing, but only at the start: `isStrict` says that this is not the start. */
export function fieldsOf(start: Expression, path: readonly string[], scope: Scope, isStrict = false): Expression {
  if (path.length === 0) return settled(start, scope);
  if (start.type.kind === 'context' && !start.type.isOptional) {
    const builtIn = builtInOf(start, start.type.charts, path, scope);
    if (builtIn) return builtIn;
  }
  let current = start;
  let isCutShort = false;
  for (const [index, name] of path.entries()) {
    const { type } = current;
    const isSet = scope.isSet(current.path) || type.isPresent === true;
    const isLenient = index === 0 && !isStrict;
    const member = memberType(type, name);
    if (type.kind === 'context' && !isCutShort && (index > 0 || type.isOptional)) {
      const context = type.isOptional ? call('present', [current]) : current;
      return fieldsOf(
        { ...context, path: current.path, type: { ...type, isOptional: false } },
        path.slice(index),
        scope,
      );
    }
    const map = member || isCutShort || (isLenient && !isSet) ? undefined : onlyMapIn(type);
    if (map && memberType(map, name)) {
      const narrowed = call('presentMap', [current], { ...map, origins: type.origins, isPresent: true });
      return fieldsOf({ ...narrowed, path: current.path }, path.slice(index), scope, true);
    }
    const mustBeThere = !isLenient && !isSet && (member ? type.isOptional === true : mayBeNil(type));
    if (isCutShort && (mustBeThere || !member)) return dynamic(start, path, scope, start.type);
    const receiver = mustBeThere ? { ...call('present', [current]), path: current.path } : current;
    if (!member) return dynamic(receiver, path.slice(index), scope, type);
    const asks = !mustBeThere && (type.isOptional === true || (isLenient && !isSet && mayBeNil(type)));
    isCutShort ||= asks;
    const origins = [...(member.origins ?? []), ...(type.origins ?? []).flatMap((origin) => origin.reach(name))];
    current = {
      code: memberCode(receiver, name, asks),
      type: { ...member, origins },
      path: current.path && `${current.path}/${name}`,
    };
  }
  return settled(isCutShort ? { ...current, type: { ...optional(current.type), isPresent: false } } : current, scope);
}

/** For a value that is a map, or else a text or a list. */
function onlyMapIn(type: Type): Type | undefined {
  const [only, more] =
    type.kind === 'union' ? type.members.filter(({ kind }) => kind !== 'scalar' && kind !== 'list') : [];
  return more ? undefined : only;
}

function settled(expression: Expression, scope: Scope): Expression {
  return scope.isSet(expression.path) ? { ...expression, type: { ...expression.type, isPresent: true } } : expression;
}

export function memberType(type: Type, name: string): Type | undefined {
  if (name in Object.prototype) return undefined;
  if (type.kind === 'struct') return type.fields.get(name);
  if (type.kind === 'union') {
    const members = type.members.flatMap((member) => memberType(member, name) ?? []);
    return members.length === type.members.length ? members.reduce((a, b) => join(a, b)) : undefined;
  }
  if (type.kind === 'map') return { ...optional(type.item), isPresent: false };
  return type.kind === 'kube' ? kubeField(type, name) : undefined;
}

function dynamic(of: Expression, path: readonly string[], scope: Scope, type: Type): Expression {
  // A chart's dot may have come here by a way that the types do not follow, such as a list.
  const start = path.indexOf('Values');
  const roots = start < 0 ? (type.origins ?? []) : [userOf(scope.translation.routine.module).values];
  const origins = path.slice(start + 1).reduce((all, name) => all.flatMap((origin) => origin.reach(name)), roots);
  const result = call('field', [of, ...path.map(stringLiteral)], { ...UNKNOWN, origins });
  const isLonger = of.isField && (scope.isSet(of.path) || of.type.isPresent);
  const code = isLonger ? `${of.code.slice(0, -1)}, ${path.map(stringLiteral).join(', ')})` : result.code;
  return settled({ ...result, code, isField: true, path: of.path && [of.path, ...path].join('/') }, scope);
}

function builtInOf(
  context: Expression,
  charts: readonly ChartOrigin[],
  path: readonly string[],
  scope: Scope,
): Expression | undefined {
  const member = (own: string, type: Type): Expression => ({
    code: `${operand(context)}.${own}`,
    type,
    path: context.path && `${context.path}/${own}`,
  });
  if (path[0] === 'Values') {
    const type = (charts.length === 1 && charts[0]?.values.type) || UNKNOWN;
    const values = member('values', { ...type, origins: charts.map(({ values }) => values), isPresent: true });
    return fieldsOf(values, path.slice(1), scope, true);
  }
  const [, own, type] = BUILT_INS.find(([helm]) => helm === path.join('.')) ?? [];
  return own && type ? member(own, type) : undefined;
}
