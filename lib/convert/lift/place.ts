import type { Expression } from '../code/expression';
import type { Type } from '../code/types';
import type { Scope } from '../translate/scope';
import type { Item, Line } from './items';
import type { Layouts } from './layouts';

/** A part of a template that stays text. */
export interface Fallback {
  readonly template: string;
  readonly line: number;
  readonly reason: string;
}

/** What all places in one function share. */
export interface Lifting {
  readonly layouts: Layouts;
  readonly fallbacks: Fallback[];
  /** The paths of the fields that differed from Helm's when they were objects. */
  readonly differing: readonly (readonly string[])[];
  /** The lines that end a document, after which Helm drops all white space. */
  readonly lastLines: ReadonlySet<Line>;
  /** The value that some lines are, which fits the place's type. */
  valueOf(items: readonly Item[], scope: Scope, place: Place): Expression;
}

/** Where in an object a value goes. */
export interface Place {
  readonly lifting: Lifting;
  readonly type: Type;
  /** The keys that lead there. */
  readonly keys: readonly string[];
  /** It is a whole document. */
  readonly isDocument?: boolean;
  /** It is a helper's result, which may be spread over other entries. */
  readonly isSpread?: boolean;
}

export function placeBelow({ lifting, keys }: Place, type: Type, key?: string): Place {
  return { lifting, type, keys: key === undefined ? keys : [...keys, key] };
}
