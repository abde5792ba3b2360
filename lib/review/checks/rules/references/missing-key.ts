import { show, suggest } from '../../../../kube/errors';
import { keysMadeBy, secretMadeBy } from '../../../../kube/ecosystem/secret-makers';
import { entriesAt, listAt, textAt } from '../../../../kube/fields';
import { valueAt } from '../../../../kube/json';
import { describeObject, type KubeObject } from '../../../../kube/object';
import { ObjectIndex, type BuiltInRule, type Inventory } from '../../inventory';
import { CONFIG_MAPS, SECRETS, sourcesOfPods } from '../../pod-references';
import type { Reference } from '../../presence';
import type { FieldPath } from '../../rule';
import { shared } from '../../shared';

export const missingKey: BuiltInRule = {
  id: 'missing-key',
  severity: 'warning',
  reason: 'A pod does not start until each key that it reads from a ConfigMap or a Secret is there.',
  mend: 'Add the key, or mark it optional.',
  *check(inventory) {
    for (const reference of [CONFIG_MAPS, SECRETS].flatMap((fields) => [...sourcesOfPods(inventory, fields)])) {
      const wanted = keysRead(reference);
      const source = wanted.length > 0 ? sourceOf(inventory, reference) : undefined;
      const keys = source && keysOf(source);
      if (!source || !keys) continue;
      for (const [key, path] of wanted.filter(([name]) => !keys.has(name))) {
        const message = `${describeObject(source)} has no key ${show(key)}.`;
        yield { object: reference.from, path, message, mend: keys.size > 0 ? suggest(key, [...keys]) : undefined };
      }
    }
  },
};

function keysRead({ from, path }: Reference): [key: string, path: FieldPath][] {
  const use = valueAt(from, path);
  const places = [[], ...listAt(use, 'items').map((_, index) => ['items', index])];
  return places.flatMap((place): [string, FieldPath][] => {
    const key = textAt(valueAt(use, place), 'key');
    return key ? [[key, [...path, ...place, 'key']]] : [];
  });
}

/** A stand-in for each Secret that a controller makes, which holds its maker. */
const madeSecrets = shared(({ all }: Inventory) => {
  const makers = new Map<KubeObject, KubeObject>();
  for (const maker of all.objects) {
    const { kind, ...metadata } = secretMadeBy(maker) ?? {};
    if (kind && 'name' in metadata) makers.set({ apiVersion: 'v1', kind, metadata }, maker);
  }
  return { makers, index: new ObjectIndex([...makers.keys()]) };
});

/** The one object that says what the keys are. Nothing if a controller adds to one that is written too. */
function sourceOf(inventory: Inventory, { kind, name, namespace }: Reference): KubeObject | undefined {
  const { makers, index } = madeSecrets(inventory);
  const [written, made] = [inventory, index].map((among) => among.find(kind, name, namespace));
  return made ? (written ? undefined : makers.get(made)) : written;
}

const keysOf = shared((source: KubeObject): Set<string> | undefined => {
  const keys = secretMadeBy(source)
    ? keysMadeBy(source)
    : ['data', 'binaryData', 'stringData'].flatMap((field) => entriesAt(source, field).map(([key]) => key));
  // An empty Secret, a service account's token and an injected bundle are there for a controller to fill.
  const isFilledLater =
    (keys?.length === 0 && (source.kind !== 'ConfigMap' || asksForInjection(source))) ||
    source.type === 'kubernetes.io/service-account-token';
  return keys && !isFilledLater ? new Set(keys) : undefined;
});

function asksForInjection({ metadata }: KubeObject): boolean {
  return Object.keys({ ...metadata.labels, ...metadata.annotations }).some((key) =>
    /inject|replicate-from|reflects/.test(key),
  );
}
