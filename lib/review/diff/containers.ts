import { listAt, textAt } from '../../kube/fields';
import { podTemplateOf, type KubeObject } from '../../kube/object';

/** A workload's containers by name, init containers included; none for other kinds. */
function containersOf(object: KubeObject): Map<string, unknown> {
  const template = podTemplateOf(object);
  const containers = [...listAt(template, 'spec', 'initContainers'), ...listAt(template, 'spec', 'containers')];
  return new Map(containers.map((container) => [textAt(container, 'name') ?? '', container]));
}

/** Each container with what becomes of it. If one goes and one comes, it was renamed. */
export function pairContainers(before: KubeObject, after: KubeObject): [name: string, old: unknown, now: unknown][] {
  const [old, current] = [containersOf(before), containersOf(after)];
  const gone = [...old.keys()].filter((name) => !current.has(name));
  const come = [...current].filter(([name]) => !old.has(name));
  const renamed = gone.length === 1 && come.length === 1 ? come[0]?.[1] : undefined;
  return [...old].map(([name, container]) => [name, container, current.get(name) ?? renamed]);
}
