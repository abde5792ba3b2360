import { valuesReader } from '../../../../kit';
import { isOff, under } from '../../../../kit/values';
import { CozystackInstaller } from './installer';
import { cozystackInstallerProps, type CozystackInstallerProps } from './props';

/** Reads the values of Cozystack's installer chart. */
export const readCozystackInstallerValues = valuesReader<CozystackInstallerProps>({
  name: 'installer',
  construct: CozystackInstaller,
  props: cozystackInstallerProps,
  keys: under('cozystackOperator', '', {
    image: 'image',
    platformSourceUrl: 'source.url',
    platformSourceRef: 'source.ref',
    disableTelemetry: { to: 'telemetry', read: isOff },
  }),
});
