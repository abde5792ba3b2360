import type { BuiltInRule } from '../inventory';
import { sourcesOfPods } from '../pod-references';
import { unresolved } from '../presence';

const FIELDS = { kind: 'ConfigMap', volume: 'configMap', variables: 'configMapRef', variable: 'configMapKeyRef' };

export const missingConfigMap: BuiltInRule = {
  id: 'missing-config-map',
  severity: 'warning',
  reason: 'A pod does not start until the ConfigMaps that it reads exist.',
  mend: 'Add it or mark it optional, unless the cluster has it.',
  check: (inventory) => unresolved(inventory, sourcesOfPods(inventory, FIELDS)),
};
