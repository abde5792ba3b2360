import { nearest } from '../../../../kube/errors';
import { textAt } from '../../../../kube/fields';
import { HOOK_PATH, hookEventsOf } from '../../../../kube/hooks';
import type { KubeObject } from '../../../../kube/object';
import type { BuiltInRule } from '../../inventory';
import type { Violation } from '../../rule';

const RUN = ['pre-install', 'post-install', 'pre-upgrade', 'post-upgrade'];
/** `delete-hook` has found these. */
const DELETING = ['pre-delete', 'post-delete'];
const HELD_BACK = ['test', 'test-success', 'test-failure', 'pre-rollback', 'post-rollback'];
const ARGO_HOOK = ['metadata', 'annotations', 'argocd.argoproj.io/hook'];

export const unrunHook: BuiltInRule = {
  id: 'unrun-hook',
  severity: 'warning',
  reason: 'Only its own tool holds a hook back. Among plain objects a test or a rollback is applied with the rest.',
  mend: 'Leave it out with omit, or as helm template --skip-tests or --no-hooks does.',
  *check({ all, surroundings }) {
    const tool = surroundings.facts?.delivery.tool;
    const isDelivered = tool !== undefined && !surroundings.alone;
    for (const object of all.objects) {
      if (!object.metadata.annotations) continue;
      const found = [...ofHelm(object), ...(tool && tool !== 'argo-cd' ? ofArgo(object, tool) : [])];
      yield* isDelivered ? found.map(stopping) : found;
    }
  },
};

/** Synthesis would have it applied, and so run. */
function stopping({ mend = unrunHook.mend, ...violation }: Violation): Violation {
  const accept = "If it may be applied, say why: suppressRule(construct, 'unrun-hook', '<why>').";
  return { ...violation, severity: 'error', mend: `${mend} ${accept}` };
}

function* ofHelm(object: KubeObject): Iterable<Violation> {
  const events = hookEventsOf(object).map((event) => event.toLowerCase());
  if (events.length === 0 || events.some((event) => RUN.includes(event) || DELETING.includes(event))) return;
  const unknown = events.find((event) => !HELD_BACK.includes(event));
  const guess = unknown && nearest(unknown, [...RUN, ...DELETING, ...HELD_BACK]);
  const message = `is a Helm hook for "${events.join(', ')}", which no install or upgrade runs.`;
  yield { object, path: HOOK_PATH, message, mend: guess ? `Leave it out, unless you meant "${guess}".` : undefined };
}

function* ofArgo(object: KubeObject, tool: string): Iterable<Violation> {
  const events = textAt(object, ...ARGO_HOOK);
  if (!events || /\b(Pre|Post)?Sync\b/.test(events)) return;
  const message = `is an Argo CD hook for "${events}", and ${tool} applies it with the rest.`;
  yield { object, path: ARGO_HOOK, message, mend: 'Leave it out.' };
}
