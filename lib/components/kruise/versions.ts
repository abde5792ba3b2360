import { defineVersions, type Image, type Upstream } from '../../kit';

function pins(tag: string): Record<'manager' | 'deleteHook', Image> {
  return {
    // It holds the daemon too.
    manager: { repository: 'openkruise/kruise-manager', tag },
    deleteHook: { repository: 'openkruise/kruise-helm-hook', tag: 'v0.1.0' },
  };
}

const BRANCH_1_8 = [
  'aggregatedRoles',
  'expectationTimeout',
  'optionalProtection',
  'ordinalRanges',
  'partialInjection',
  'resizing',
  'scheduleStrategy',
  'serverlessProbes',
  'targetFilter',
  'updatedAvailableColumn',
] as const;

/** By the chart's version. Chart 1.7.3 ships the programs of 1.7.2. */
const TABLE = {
  '1.7.3': { images: pins('v1.7.2'), serves: '1.7.x', features: [] },
  '1.7.5': { images: pins('v1.7.5') },
  '1.8.0': { images: pins('v1.8.0'), serves: '1.8.x', features: BRANCH_1_8 },
  '1.8.3': { images: pins('v1.8.3') },
} as const;

export const versions = defineVersions(TABLE, {
  name: 'kruise',
  repository: 'https://openkruise.github.io/charts',
  namespace: 'default',
  provides: ['kruise'],
});

export const DEFAULT_VERSION = '1.7.3';

export type KruiseVersion = Upstream<typeof TABLE>;
export type Feature = KruiseVersion['features'][number];
