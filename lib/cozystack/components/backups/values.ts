import { valuesReader } from '../../../kit';
import { readNamespace, same, under } from '../../../kit/values';
import { PLATFORM_KEYS } from '../../values';
import { CozystackBackups } from './backups';
import { cozystackBackupsProps, type CozystackBackupsProps } from './props';

/** Reads the values of Cozystack's backup-controller chart. */
export const readCozystackBackupsValues = valuesReader<CozystackBackupsProps>({
  name: 'backup-controller',
  construct: CozystackBackups,
  props: cozystackBackupsProps,
  keys: {
    ...PLATFORM_KEYS,
    ...under('backupController', '', {
      ...same('image', 'replicas', 'debug', 'resources'),
      'metrics.enable': 'metrics',
      'metrics.enabled': { unused: 'the chart reads metrics.enable', default: true },
      'metrics.bindAddress': 'metricsAddress',
    }),
  },
  finish: readNamespace,
});
