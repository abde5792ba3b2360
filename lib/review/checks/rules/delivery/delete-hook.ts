import { HOOK_PATH as path, hookEventsOf } from '../../../../kube/hooks';
import type { BuiltInRule } from '../../inventory';

export const deleteHook: BuiltInRule = {
  id: 'delete-hook',
  severity: 'error',
  reason: 'Only Helm holds a hook back. Applied with the other objects, it tears the release down at once.',
  mend: 'Leave it out, as helm template --no-hooks does, and run it when you remove the release.',
  *check({ all }) {
    for (const object of all.objects) {
      const deleting = hookEventsOf(object).filter((hook) => /^(pre|post)-delete$/.test(hook));
      if (deleting.length === 0) continue;
      const message = `is a Helm ${deleting.join(' and ')} hook.`;
      const mend = 'An install or an upgrade runs it too, but only Helm runs it again at a removal.';
      yield hookEventsOf(object).some((hook) => /^(pre|post)-(install|upgrade)$/.test(hook))
        ? { object, path, message, mend, severity: 'warning' }
        : { object, path, message };
    }
  },
};
