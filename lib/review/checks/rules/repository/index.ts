import type { BuiltInRule } from '../../inventory';
import { dependencyCycle } from './dependency-cycle';
import { failedBuild } from './failed-build';
import { missingDependency } from './missing-dependency';
import { missingGateway } from './missing-gateway';
import { missingSecretStore } from './missing-secret-store';
import { missingSource } from './missing-source';
import { missingValues } from './missing-values';
import { twoOwners } from './two-owners';
import { unreadValue } from './unread-value';
import { unsetVariable } from './unset-variable';

/** They speak only of a followed repository, whose objects are all that the cluster gets. */
export const REPOSITORY_RULES: readonly BuiltInRule[] = [
  failedBuild,
  missingDependency,
  dependencyCycle,
  missingSource,
  missingValues,
  unsetVariable,
  unreadValue,
  missingSecretStore,
  missingGateway,
  twoOwners,
];
