import { valuesReader } from '../../../kit';
import { readNamespace, same } from '../../../kit/values';
import { PLATFORM_KEYS } from '../../values';
import { KubeOvnPlunger } from './kubeovn-plunger';
import { kubeOvnPlungerProps, type KubeOvnPlungerProps } from './props';

const unused = 'only the chart of kubeovn-webhook reads it';

/** Reads the values of Cozystack's kubeovn-plunger chart. */
export const readKubeOvnPlungerValues = valuesReader<KubeOvnPlungerProps>({
  name: 'kubeovn-plunger',
  construct: KubeOvnPlunger,
  props: kubeOvnPlungerProps,
  keys: {
    ...PLATFORM_KEYS,
    ...same('image', 'ovnCentralName', 'debug'),
    portSecurity: { unused, default: true },
    routes: { unused, default: '' },
  },
  finish: readNamespace,
});
