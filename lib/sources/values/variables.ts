import type { Problem } from '../../kube/errors';
import { valueAt } from '../../kube/json';
import type { Draft } from './draft';
import { pathsIn } from './layers';

/** What Flux or envsubst, Argo CD and k3s replace before Helm sees it. The rest of a default may be a password. */
const VARIABLE = /\$\{[A-Za-z_]\w*\}?|\$ARGOCD_\w+|%\{\w+\}%/;

export function variableIn(text: string): string | undefined {
  return VARIABLE.exec(text)?.[0].replace(/^(\$\{\w+)$/, '$1...}');
}

/** A note for each value that still holds a variable. */
export function variablesIn(draft: Draft, values: unknown): Problem[] {
  return pathsIn(values).flatMap((path) => {
    const value = valueAt(values, path);
    const variable = typeof value === 'string' ? variableIn(value) : undefined;
    const message = `holds the variable ${variable}, which is kept as text. If a tool fills it in, set this key in a later -f file, or pass the file through "flux envsubst".`;
    return variable ? [draft.problemAt(path, message)] : [];
  });
}
