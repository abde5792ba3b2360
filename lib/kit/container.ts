import type { EnvVar, EnvVarSource, LocalObjectReference, Volume } from '../kube/k8s';
import { unlessEmpty } from '../kube/json';

type Scalar = string | number | boolean;

/** `--name=value` for each entry, in order. Undefined entries are left out, and lists are joined with commas. */
export function flags(values: Record<string, Scalar | readonly Scalar[] | undefined>): string[] {
  return Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : `--${name}=${String(value)}`));
}

/** A variable for each entry, in order. Undefined entries are left out. */
export function env(values: Record<string, Scalar | EnvVarSource | undefined>): EnvVar[] {
  return Object.entries(values).flatMap(([name, value]): EnvVar[] => {
    if (value === undefined) return [];
    return [typeof value === 'object' ? { name, valueFrom: value } : { name, value: String(value) }];
  });
}

/** A variable's value from the pod's own field, for `env`. */
export function fieldRef(fieldPath: string, apiVersion?: string): EnvVarSource {
  return { fieldRef: { apiVersion, fieldPath } };
}

export function hostPath(name: string, path: string, type?: string): Volume {
  return { name, hostPath: { path, type } };
}

/** Names as `imagePullSecrets` wants them; nothing for none. */
export function secretReferences(names: readonly string[]): LocalObjectReference[] | undefined {
  return unlessEmpty(names.map((name) => ({ name })));
}
