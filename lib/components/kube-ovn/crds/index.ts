import type { Crd } from '../../../kube/crd';
import { addressKinds } from './addresses';
import { gatewayKinds } from './gateways';
import { natKinds } from './nat';
import { underlayKinds } from './underlay';
import { vpcKinds } from './vpc';

export const crds = (): Crd[] =>
  [addressKinds, underlayKinds, vpcKinds, gatewayKinds, natKinds].flatMap((kinds) => kinds());
