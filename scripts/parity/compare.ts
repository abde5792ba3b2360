/** Compares objects strictly. It shares nothing with `diff`, so that a fault there hides no difference here. */
import { parse } from 'yaml';
import { show } from '../../lib/kube/errors';
import { listAt } from '../../lib/kube/fields';
import { isList, isMap, type JsonMap } from '../../lib/kube/json';
import { describeObject, type KubeObject } from '../../lib/kube/object';
import { sameQuantity } from '../../lib/kube/quantity';
import { plainForm } from './plain-form';

const BOOKKEEPING = /^(helm\.sh\/|argocd\.argoproj\.io\/|kustomize\.toolkit\.fluxcd\.io\/)/;
const MEAN_NOTHING_WHEN_EMPTY =
  /^(affinity|annotations|data|labels|limits|metadata|nodeSelector|requests|resources|securityContext)$/;

/** Without what means nothing, and with the files in a ConfigMap parsed. */
function tidy(value: unknown, key = ''): unknown {
  if (isList(value)) return value.map((item) => tidy(item));
  if (!isMap(value)) return value;
  const entries = Object.entries(value)
    .filter(([name, item]) => !isBookkeeping(key, name, item))
    .map(
      ([name, item]) => [name, tidy(key === 'data' || key === 'stringData' ? parsed(name, item) : item, name)] as const,
    );
  return Object.fromEntries(entries.filter(([name, item]) => !isNothing(name, item)));
}

function isBookkeeping(map: string, key: string, value: unknown): boolean {
  if (map !== 'labels' && map !== 'annotations') return false;
  return BOOKKEEPING.test(key) || (key === 'app.kubernetes.io/managed-by' && value === 'Helm');
}

function isNothing(key: string, value: unknown): boolean {
  if (isMap(value)) return Object.keys(value).length === 0 && MEAN_NOTHING_WHEN_EMPTY.test(key);
  return value === null || value === undefined || (isList(value) && value.length === 0);
}

function parsed(name: string, text: unknown): unknown {
  const isFile =
    typeof text === 'string' &&
    (/\.(ya?ml|json)$/.test(name) || (/(config|\.cfg)$/.test(name) && text.startsWith('{')));
  return isFile ? parse(text, { version: '1.1' }) : text;
}

/** A role's rules as the set of what they allow. */
function permissions(role: KubeObject): JsonMap {
  const granted = listAt(role, 'rules').flatMap((rule) =>
    ['verbs', 'apiGroups', 'resources', 'resourceNames', 'nonResourceURLs'].reduce(
      (heads, field) => {
        const items = listAt(rule, field);
        return items.length === 0 ? heads : heads.flatMap((head) => items.map((item) => `${head} ${String(item)}`));
      },
      [''],
    ),
  );
  return Object.fromEntries(granted.map((permission) => [permission.trim(), true]));
}

function byName(objects: readonly KubeObject[]): JsonMap {
  return Object.fromEntries(
    objects.map((object) => [
      describeObject(object),
      tidy(/^(Cluster)?Role$/.test(object.kind) ? { ...object, rules: permissions(object) } : plainForm(object)),
    ]),
  );
}

function between(theirs: unknown, ours: unknown, path: string): string[] {
  if (isMap(theirs) && isMap(ours)) {
    const keys = Object.keys({ ...theirs, ...ours });
    return keys.flatMap((key) => between(theirs[key], ours[key], path ? `${path}.${key}` : key));
  }
  if (isList(theirs) && isList(ours)) {
    const longer = theirs.length > ours.length ? theirs : ours;
    return longer.flatMap((_, index) => between(theirs[index], ours[index], `${path}[${index}]`));
  }
  if (theirs === ours || (/\.(limits|requests|hard|minAllowed|maxAllowed)\./.test(path) && sameQuantity(theirs, ours)))
    return [];
  const text = (value: unknown): string => (value === undefined ? 'nothing' : show(value));
  return [`${path}: Helm has ${text(theirs)}, we have ${text(ours)}`];
}

/** The order of objects and of keys does not count. That of lists does, since it restarts pods. */
export function differences(theirs: readonly KubeObject[], ours: readonly KubeObject[]): string[] {
  return between(byName(theirs), byName(ours), '');
}
