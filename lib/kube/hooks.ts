/** Helm's hook annotations, in the terms of our steps. */
import { textAt } from './fields';
import { typeOf, type KubeObject } from './object';
import { JOB, POD } from './well-known';

export const HOOK_PATH = ['metadata', 'annotations', 'helm.sh/hook'];

/** The events on which Helm runs an object, such as `pre-install`. None for an ordinary object. */
export function hookEventsOf(object: KubeObject): string[] {
  return (
    textAt(object, ...HOOK_PATH)
      ?.split(',')
      .map((event) => event.trim()) ?? []
  );
}

/** Whether Helm waits for the object to finish. */
export function runs(object: KubeObject): boolean {
  return [JOB, POD].includes(typeOf(object));
}
