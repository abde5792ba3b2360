import { isList, type JsonMap } from '../../../../kube/json';
import type { FieldPath } from '../../rule';
import type { FaultKind } from '../fault';
import type { Format } from '../formats';

/** One field, or a path from the value at hand. */
export type At = string | FieldPath;

/** Takes a constraint's findings. */
export interface Judge {
  /** Of the cluster's Kubernetes version. */
  readonly minor: number;
  refuse(at: At, message: string, mend?: string, kind?: FaultKind): void;
  /** Refuses a value that is set and does not have a format. */
  hold(at: At, value: unknown, format: Format): void;
}

/** What the API server demands of the fields of one type together. */
export interface Constraint {
  /** As `cdk8s-groundwork/k8s` names it. */
  readonly type: string;
  /** Gets only values whose fields have their types, though any of them may be null. */
  check(value: object, judge: Judge): void;
}

export function on<T extends object = JsonMap>(type: string, check: (value: T, judge: Judge) => void): Constraint {
  return { type, check };
}

/** Go cannot tell these from a field that was left out. */
export function isUnset(value: unknown): value is undefined | null | '' | [] {
  return value === undefined || value === null || value === '' || (isList(value) && value.length === 0);
}

export function setFields(value: object, fields: readonly string[] = Object.keys(value)): string[] {
  return fields.filter((field) => !isUnset(Reflect.get(value, field)));
}

export function need<T extends object>(judge: Judge, value: T, fields: (keyof T & string)[], why: string = ''): void {
  for (const field of fields) {
    if (isUnset(value[field])) judge.refuse(field, `is missing${why && `, and ${why}`}.`, undefined, 'required');
  }
}

/** Refuses fields that do not go with something else, which `other` names. */
export function forbid<T extends object>(judge: Judge, value: T, fields: (keyof T & string)[], other: string): void {
  for (const field of setFields(value, fields)) judge.refuse(field, `does not go with ${other}.`, 'Remove it.');
}

export function atMostOne(judge: Judge, given: readonly string[]): void {
  if (given.length > 1) judge.refuse([], `has ${given.join(' and ')}.`, 'Keep one.', 'value');
}

export function exactlyOne(...fields: string[]): (value: object, judge: Judge) => void {
  return (value, judge) => {
    const given = setFields(value, fields);
    atMostOne(judge, given);
    if (given.length === 0) judge.refuse([], `needs one of: ${fields.join(', ')}.`, 'Add one.', 'required');
  };
}

/** The items of a list that may be left out, each with its index. */
export function itemsOf<T>(list: readonly T[] | undefined): Iterable<[number, T]> {
  return (list ?? []).entries();
}
