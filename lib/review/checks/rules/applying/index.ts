import type { BuiltInRule } from '../../inventory';
import { clusterScopedNamespace } from './cluster-scoped-namespace';
import { duplicateHelmRelease } from './duplicate-helm-release';
import { duplicateObject } from './duplicate-object';
import { encryptedIdentity } from './encrypted-identity';
import { generatedName } from './generated-name';
import { repeatedKey } from './repeated-key';
import { replicasAndAutoscaler } from './replicas-and-autoscaler';

export const APPLYING_RULES: readonly BuiltInRule[] = [
  repeatedKey,
  generatedName,
  encryptedIdentity,
  replicasAndAutoscaler,
  duplicateObject,
  duplicateHelmRelease,
  clusterScopedNamespace,
];
