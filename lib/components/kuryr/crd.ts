import { schema as s, type Crd } from '../../kit';

export const GROUP = 'openstack.org';

export const crds = (): Crd[] => [kuryrNet()];

export const kuryrNet = (): Crd => ({
  group: GROUP,
  names: { kind: 'KuryrNet', plural: 'kuryrnets', singular: 'kuryrnet' },
  scope: 'Cluster',
  description: "The controller's record of the Neutron network that it made for a namespace.",
  versions: [{ name: 'v1', schema: s.open({ type: 'object' }) }],
});
