import { valuesReader } from '../../../kit';
import { isOff, same, under } from '../../../kit/values';
import { PLATFORM_KEYS, refuseOtherNamespace } from '../../values';
import { CozystackController } from './cozystack-controller';
import { cozystackControllerProps, type CozystackControllerProps } from './props';

/** Reads the values of Cozystack's cozystack-controller chart. */
export const readCozystackControllerValues = valuesReader<CozystackControllerProps>({
  name: 'cozystack-controller',
  construct: CozystackController,
  props: cozystackControllerProps,
  keys: {
    ...PLATFORM_KEYS,
    ...under('cozystackController', '', {
      ...same('image', 'debug', 'cozystackVersion'),
      disableTelemetry: { to: 'telemetry', read: isOff },
      cozystackAPIKind: 'apiKind',
    }),
  },
  finish: (draft) => refuseOtherNamespace(draft, 'the chart would move the pods away from their service account'),
});
