import { SYSTEM_NAMESPACE } from '../../system';
import { WITH_APPLICATIONS } from '../bundles';
import { defineRelease } from '../definition';
import { cilium } from './cilium';
import { cozystackApi } from './cozystack-api';
import { cozystackController } from './cozystack-controller';
import { NETWORK } from './network';

export const cozystackResourceDefinitionCrd = defineRelease('cozystack-resource-definition-crd', {
  in: WITH_APPLICATIONS,
  namespace: SYSTEM_NAMESPACE,
  chart: 'cozystack-resource-definition-crd',
  after: [...NETWORK, cozystackApi, cozystackController],
  afterIn: { 'distro-full': [cilium] },
});
