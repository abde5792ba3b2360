import { podTemplatePath } from '../../../../kube/object';
import type { BuiltInRule } from '../../inventory';
import { validatesPodSpec } from '../../schema/enforcement';

/** In these lists `invalid-pod` has found it. */
const POD_LISTS = new Set<unknown>(['containers', 'initContainers', 'volumes', 'volumeMounts']);

export const repeatedKey: BuiltInRule = {
  id: 'repeated-key',
  severity: 'error',
  reason: 'Server-side apply merges such a list by a key, and refuses an object in which two items share it.',
  mend: 'Keep one: server-side apply refuses both.',
  check: ({ validation }) =>
    validation
      .faultsOf('repeated')
      .filter(
        ({ object, path }) =>
          !(
            POD_LISTS.has(path?.at(-2)) &&
            podTemplatePath(object) &&
            validatesPodSpec(object.kind, validation.catalogue)
          ),
      ),
};
