/** What the API server demands of several fields of one type together. */
import { nearest } from '../../../kube/errors';
import { entriesAt } from '../../../kube/fields';
import { isList, isMap, type JsonMap } from '../../../kube/json';
import type { Fault } from './fault';

/** Paths are relative to the value. */
export type Constraint = (value: JsonMap) => Fault[];

/** Go cannot tell these from a field that was left out. */
export function isUnset(map: JsonMap, field: string): boolean {
  const value = map[field];
  return value === undefined || value === null || value === '' || (isList(value) && value.length === 0);
}

function exactlyOne(...fields: string[]): Constraint {
  return (value) => {
    const given = fields.filter((field) => !isUnset(value, field));
    if (given.length > 1)
      return [{ kind: 'value', path: [], message: `has ${given.join(' and ')}.`, mend: 'Keep one.' }];
    return given.length === 0
      ? [{ kind: 'required', path: [], message: `needs one of: ${fields.join(', ')}.`, mend: 'Add one.' }]
      : [];
  };
}

function missing(value: JsonMap, ...fields: string[]): Fault[] {
  return fields
    .filter((field) => isUnset(value, field))
    .map((field) => ({ kind: 'required', path: [field], message: 'is missing.' }));
}

const operands: Constraint = (requirement) => {
  const { operator } = requirement;
  if (operator === 'In' || operator === 'NotIn') return missing(requirement, 'values');
  if ((operator !== 'Exists' && operator !== 'DoesNotExist') || isUnset(requirement, 'values')) return [];
  return [{ kind: 'value', path: ['values'], message: `does not go with ${operator}.`, mend: 'Remove it.' }];
};

const toleration: Constraint = (value) => {
  const takesAll = value.operator === 'Exists';
  if (takesAll ? isUnset(value, 'value') : !isUnset(value, 'key')) return [];
  const message = takesAll ? 'cannot be Exists beside a value.' : 'must be Exists where there is no key.';
  return [{ kind: 'value', path: ['operator'], message }];
};

const STANDARD_RESOURCES = ['cpu', 'memory', 'ephemeral-storage'];

const resourceNames: Constraint = (container) =>
  ['requests', 'limits'].flatMap((side) =>
    entriesAt(container, 'resources', side)
      .filter(([name]) => !STANDARD_RESOURCES.includes(name) && !/\/|^hugepages-/.test(name))
      .map(([name]): Fault => {
        const guess = nearest(name, STANDARD_RESOURCES);
        const mend = guess ? `Did you mean "${guess}"?` : 'A resource of your own needs a domain: example.org/gpu.';
        return { kind: 'name', path: ['resources', side, name], message: 'is not a resource of containers.', mend };
      }),
  );

const selectsSomething: Constraint = ({ selector }) =>
  isMap(selector) && entriesAt(selector, 'matchLabels').length === 0 && isUnset(selector, 'matchExpressions')
    ? missing({}, 'selector')
    : [];

/** By the name of the Go type. */
export const CONSTRAINTS: ReadonlyMap<string, Constraint> = new Map<string, Constraint>([
  ['Container', resourceNames],
  ['DaemonSetSpec', selectsSomething],
  ['DeploymentSpec', selectsSomething],
  ['EnvFromSource', exactlyOne('configMapRef', 'secretRef')],
  ['EnvVarSource', exactlyOne('fieldRef', 'resourceFieldRef', 'configMapKeyRef', 'secretKeyRef', 'fileKeyRef')],
  ['IngressBackend', exactlyOne('service', 'resource')],
  ['LabelSelectorRequirement', operands],
  ['LifecycleHandler', exactlyOne('exec', 'httpGet', 'tcpSocket', 'sleep')],
  ['NodeSelectorRequirement', operands],
  ['PolicyRule', (rule) => (isUnset(rule, 'nonResourceURLs') ? missing(rule, 'apiGroups', 'resources') : [])],
  ['Probe', exactlyOne('exec', 'httpGet', 'tcpSocket', 'grpc')],
  ['StatefulSetSpec', selectsSomething],
  ['Toleration', toleration],
  ['WebhookClientConfig', exactlyOne('service', 'url')],
]);
