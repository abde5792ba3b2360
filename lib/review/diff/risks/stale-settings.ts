import { entriesAt, listAt, textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import { identityOf, podTemplateOf, typeOf, type KubeObject } from '../../../kube/object';
import type { Changed } from '../comparison';
import { abridge } from '../lists';
import { rollsPods, templateChanges } from '../restarts';
import type { Finding, Risk } from './risk';

/** Keys of a ConfigMap or a Secret that a container reads when it starts. With no key, all of them. */
interface Use {
  readonly kind: string;
  readonly name?: string;
  readonly key?: string;
}

const SOURCES = [
  { kind: 'ConfigMap', volume: 'configMap', all: 'configMapRef', one: 'configMapKeyRef' },
  { kind: 'Secret', volume: 'secret', all: 'secretRef', one: 'secretKeyRef' },
];
/** How a workload asks a controller to restart it when its settings change. */
const RELOADS = /^(?:(configmap|secret)\.)?reloader\.[^/]*\/(auto|reload|search)$|\/update-on-config-change$/;

/** The kubelet updates a mounted folder, but not a variable, a `subPath` file, or what an init container made of one. */
export const staleSettings: Risk = {
  id: 'stale-setting',
  title: 'Workloads that keep an old value',
  advice: [
    'Their pods read it only when they start. Run kubectl rollout restart, or put a checksum of it on the pod template.',
  ],
  find({ changed, after }) {
    const edited = new Map(changed.filter(holdsSettings).map((pair) => [identityOf(pair.after), keysOf(pair)]));
    if (edited.size === 0) return [];
    const restarting = new Set(changed.filter((pair) => templateChanges(pair).length > 0).map((pair) => pair.after));
    return [...after.values()].flatMap((object): Finding[] => {
      if (!(rollsPods(object) || typeOf(object) === '/Pod') || restarting.has(object)) return [];
      const stale = usesOf(object).flatMap(({ kind, name = '', key }) => {
        const keys = edited.get(
          identityOf({ apiVersion: 'v1', kind, metadata: { name, namespace: object.metadata.namespace } }),
        );
        if (!keys || asksForReload(object, kind, name)) return [];
        return keys.filter((one) => key === undefined || one === key).map((one) => `${one} of ${kind} ${name}`);
      });
      return stale.length > 0
        ? [[object, `does not restart, and keeps the old ${abridge([...new Set(stale)], 4)}`]]
        : [];
    });
  },
};

function holdsSettings({ after }: Changed): boolean {
  return SOURCES.some(({ kind }) => typeOf(after) === `/${kind}`);
}

function keysOf({ fields }: Changed): string[] {
  return fields.flatMap(({ path: [map, key] }) =>
    key !== undefined && /^(binaryData|data|stringData)$/.test(map ?? '') ? key : [],
  );
}

function asksForReload(object: KubeObject, kind: string, name: string): boolean {
  return [object, podTemplateOf(object)]
    .flatMap((holder) => entriesAt(holder, 'metadata', 'annotations'))
    .some(([key, value]) => {
      const [annotation, only = kind.toLowerCase(), how] = RELOADS.exec(key) ?? [];
      if (annotation === undefined || only !== kind.toLowerCase()) return false;
      return how === 'reload'
        ? String(value)
            .split(/\s*,\s*/)
            .includes(name)
        : value !== 'false';
    });
}

function usesOf(workload: KubeObject): Use[] {
  const spec = podTemplateOf(workload)?.spec;
  const containers = [...listAt(spec, 'initContainers'), ...listAt(spec, 'containers')];
  const within = (list: string): unknown[] => containers.flatMap((container) => listAt(container, list));
  const lasting = containers.filter(
    (container) => listAt(spec, 'containers').includes(container) || textAt(container, 'restartPolicy') === 'Always',
  );
  const watched = lasting.flatMap((container) => listAt(container, 'volumeMounts').map((one) => textAt(one, 'name')));
  return SOURCES.flatMap(({ kind, volume, all, one }) => [
    ...within('envFrom').map((source) => ({ kind, name: textAt(source, all, 'name') })),
    ...within('env').map((variable) => ({
      kind,
      name: textAt(variable, 'valueFrom', one, 'name'),
      key: textAt(variable, 'valueFrom', one, 'key'),
    })),
    ...within('volumeMounts').flatMap((mount) => {
      const file = textAt(mount, 'subPath');
      const mounted = listAt(spec, 'volumes').find((item) => textAt(item, 'name') === textAt(mount, 'name'));
      const isReadOnce = file ?? textAt(mount, 'subPathExpr') ?? !watched.includes(textAt(mount, 'name'));
      const sources = isReadOnce ? [mounted, ...listAt(mounted, 'projected', 'sources')] : [];
      return sources
        .map((source) => valueAt(source, [volume]))
        .map((source) => ({
          kind,
          name: textAt(source, 'name') ?? textAt(source, 'secretName'),
          key:
            textAt(
              listAt(source, 'items').find((item) => file && textAt(item, 'path') === file),
              'key',
            ) ?? file,
        }));
    }),
  ]);
}
