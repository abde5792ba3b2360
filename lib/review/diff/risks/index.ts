import { PRODUCT_RISKS } from '../../../catalogue/knowledge';
import { removedFromCrds } from './crds';
import { defaultedFields } from './defaulted';
import { immutableFields } from './immutable';
import { movedObjects } from './moved';
import { replacedNodes } from './nodes';
import { orphanedCharts } from './orphaned-charts';
import { permissionsGained, permissionsLost } from './permissions';
import { pruned } from './pruned';
import { renamedReleases } from './renamed-releases';
import type { Risk } from './risk';
import { vanishedSettings } from './settings';
import { uninstalls } from './uninstalls';
import { upgradeLosses } from './upgrades';

/** In the order of a report. */
export const RISKS: readonly Risk[] = [
  ...PRODUCT_RISKS,
  movedObjects,
  uninstalls,
  renamedReleases,
  replacedNodes,
  upgradeLosses,
  orphanedCharts,
  vanishedSettings,
  pruned,
  immutableFields,
  defaultedFields,
  permissionsLost,
  permissionsGained,
  removedFromCrds,
];
