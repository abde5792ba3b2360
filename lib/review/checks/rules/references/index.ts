import type { BuiltInRule } from '../../inventory';
import { missingConfigMap } from './missing-config-map';
import { missingIssuer } from './missing-issuer';
import { missingKey } from './missing-key';
import { missingPort } from './missing-port';
import { missingRole } from './missing-role';
import { missingSecret } from './missing-secret';
import { missingServiceAccount } from './missing-service-account';
import { missingTarget } from './missing-target';
import { missingVolume } from './missing-volume';
import { missingVolumeClaim } from './missing-volume-claim';
import { misspeltClass } from './misspelt-class';
import { unmatchedSelector } from './unmatched-selector';
import { unprovidedKind } from './unprovided-kind';
import { webhookService } from './webhook-service';
import { workloadSelector } from './workload-selector';

export const REFERENCE_RULES: readonly BuiltInRule[] = [
  missingServiceAccount,
  missingRole,
  missingConfigMap,
  missingSecret,
  missingKey,
  missingPort,
  missingTarget,
  missingIssuer,
  misspeltClass,
  missingVolume,
  missingVolumeClaim,
  webhookService,
  workloadSelector,
  unmatchedSelector,
  unprovidedKind,
];
