/** Selectors, tolerations and priorities. */
import type * as k8s from '../../../../kube/k8s';
import { labelValue } from '../formats';
import { forbid, isUnset, itemsOf, need, on, type Constraint, type Judge } from './constraint';

const HIGHEST_PRIORITY = 1_000_000_000;

function operands(requirement: k8s.NodeSelectorRequirement, judge: Judge): void {
  const { operator, values } = requirement;
  if (operator === 'In' || operator === 'NotIn') need(judge, requirement, ['values']);
  else if (operator === 'Exists' || operator === 'DoesNotExist') forbid(judge, requirement, ['values'], operator);
  else if (/^[GL]t$/.test(operator) && values?.length !== 1)
    judge.refuse('values', `must have one item for ${operator}.`);
}

function toleration({ key, operator, value, effect, tolerationSeconds }: k8s.Toleration, judge: Judge): void {
  if (operator === 'Exists' && value) judge.refuse('operator', 'cannot be Exists beside a value.');
  if (operator !== 'Exists' && !key) judge.refuse('operator', 'must be Exists where there is no key.');
  if (!operator || operator === 'Equal') judge.hold('value', value, labelValue);
  if (!isUnset(tolerationSeconds) && effect !== 'NoExecute')
    judge.refuse('effect', 'must be NoExecute beside tolerationSeconds.');
}

function priorityClass({ metadata, value = 0 }: k8s.PriorityClass, judge: Judge): void {
  const name = metadata?.name ?? '';
  if (/^system-(?:cluster|node)-critical$/.test(name)) return;
  if (name.startsWith('system-')) judge.refuse(['metadata', 'name'], 'cannot start with "system-".', undefined, 'name');
  if (value > HIGHEST_PRIORITY) judge.refuse('value', `must be at most ${HIGHEST_PRIORITY}, not ${value}.`);
}

export const SCHEDULING_CONSTRAINTS: readonly Constraint[] = [
  on<k8s.LabelSelectorRequirement>('LabelSelectorRequirement', (requirement, judge) => {
    operands(requirement, judge);
    for (const [index, value] of itemsOf(requirement.values)) judge.hold(['values', index], value, labelValue);
  }),
  on('NodeSelectorRequirement', operands),
  on<k8s.NodeSelectorTerm>('NodeSelectorTerm', ({ matchFields }, judge) => {
    for (const [index, { key }] of itemsOf(matchFields)) {
      if (key !== 'metadata.name')
        judge.refuse(['matchFields', index, 'key'], 'can only be metadata.name.', 'Labels go under matchExpressions.');
    }
  }),
  on('PriorityClass', priorityClass),
  on('Toleration', toleration),
  on<k8s.TopologySpreadConstraint>('TopologySpreadConstraint', (spread, judge) => {
    if (spread.whenUnsatisfiable === 'ScheduleAnyway') forbid(judge, spread, ['minDomains'], 'ScheduleAnyway');
  }),
];
