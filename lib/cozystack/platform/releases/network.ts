import { cilium } from './cilium';
import { kubeovn } from './kubeovn';
import { multus } from './multus';

/** What a release with ordinary pods waits for. */
export const NETWORK = [cilium, kubeovn, multus];
