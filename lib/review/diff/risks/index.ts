import { PRODUCT_RISKS } from '../../../catalogue/knowledge';
import { lostApplications } from './application-sets';
import { removedFromCrds } from './crds';
import { defaultedFields } from './defaulted';
import { firstInstalls } from './first-install';
import { immutableFields } from './immutable';
import { movedObjects } from './moved';
import { replacedNodes } from './nodes';
import { orphanedCharts } from './orphaned-charts';
import { permissionsGained, permissionsKept, permissionsLost } from './permissions';
import { pruned } from './pruned';
import { renamedReleases } from './renamed-releases';
import { droppedReplicas } from './replicas';
import type { Risk } from './risk';
import { vanishedSettings } from './settings';
import { staleSettings } from './stale-settings';
import { statefulVolumes } from './stateful-volumes';
import { uninstalls } from './uninstalls';
import { upgradeLosses } from './upgrades';

/** In the order of a report. */
export const RISKS: readonly Risk[] = [
  permissionsKept,
  ...PRODUCT_RISKS,
  movedObjects,
  uninstalls,
  renamedReleases,
  firstInstalls,
  lostApplications,
  statefulVolumes,
  replacedNodes,
  upgradeLosses,
  orphanedCharts,
  vanishedSettings,
  pruned,
  immutableFields,
  defaultedFields,
  droppedReplicas,
  staleSettings,
  permissionsLost,
  permissionsGained,
  removedFromCrds,
];
