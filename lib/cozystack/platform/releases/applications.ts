import { SYSTEM_NAMESPACE } from '../../system';
import { WITH_APPLICATIONS } from '../bundles';
import { defineRelease, type ReleaseDefinition } from '../definition';
import { cozystackResourceDefinitionCrd } from './cozystack-resource-definition-crd';

// prettier-ignore
const APPLICATIONS = [
  'bootbox', 'bucket', 'clickhouse', 'etcd', 'ferretdb', 'foundationdb', 'http-cache', 'info', 'ingress', 'kafka',
  'kubernetes', 'monitoring', 'mysql', 'nats', 'postgres', 'rabbitmq', 'redis', 'seaweedfs', 'tcp-balancer', 'tenant',
  'virtual-machine', 'virtualprivatecloud', 'vm-disk', 'vm-instance', 'vpn',
] as const;

/** The release that makes a kind of application known to Cozystack's API. */
function kindOf<Name extends string>(name: Name, bundles = WITH_APPLICATIONS): ReleaseDefinition<`${Name}-rd`> {
  const chart = `${name}-rd` as const;
  return defineRelease(chart, {
    in: bundles,
    namespace: SYSTEM_NAMESPACE,
    chart,
    after: [cozystackResourceDefinitionCrd],
  });
}

/** They differ in nothing but their names. */
export const applications = [...APPLICATIONS.map((name) => kindOf(name)), kindOf('mongodb', ['paas-full'])];
