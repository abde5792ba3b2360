import type { ObjectMeta } from '../../../kube/k8s';

export type Maybe<T> = T | null | undefined;

/**
 * One of Kubernetes' types as a chart writes it: any field may be missing or null, and an amount may be a number. The
 * checks judge the finished object.
 */
export type Draft<T> = T extends string
  ? string
  : T extends number | boolean
    ? T
    : T extends readonly (infer Item)[]
      ? readonly Maybe<Draft<Item>>[]
      : [keyof T] extends [never]
        ? unknown
        : { readonly [Key in keyof T]?: Maybe<DraftField<Key, NonNullable<T[Key]>>> };

type DraftField<Key, T> = Key extends 'limits' | 'requests' | 'hard'
  ? T extends Record<string, string>
    ? Record<string, Maybe<string | number>>
    : Draft<T>
  : Draft<T>;

/** An object whose kind is not one of Kubernetes' own, or depends on the values. */
export interface AnyObject {
  readonly metadata?: Maybe<Draft<ObjectMeta>>;
  readonly [key: string]: unknown;
}

/** Objects, YAML text, nothing, or lists of those. */
export type Documents = readonly unknown[];
