import type { BuiltInRule } from '../../inventory';
import { CONFIG_MAPS, sourcesOfPods } from '../../pod-references';
import { unresolved } from '../../presence';

export const missingConfigMap: BuiltInRule = {
  id: 'missing-config-map',
  severity: 'warning',
  reason: 'A pod does not start until the ConfigMaps that it reads exist.',
  mend: 'Add it or mark it optional, unless the cluster has it.',
  check: (inventory) => unresolved(inventory, sourcesOfPods(inventory, CONFIG_MAPS)),
};
