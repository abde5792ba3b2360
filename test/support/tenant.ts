import { Tenant, type ClusterProps, type Release, type TenantProps } from 'cdk8s-groundwork';
import { testCluster } from 'cdk8s-groundwork/testing';
import { formatProblem } from '../../lib/kube/errors';
import { runPipeline } from '../../lib/synth/pipeline';

const ROOT = 'tenant-root';

/** The tenant `acme` on Cozystack, below a root that has a host and every module. */
export function tenant(props: TenantProps = {}, facts: ClusterProps = {}) {
  const cluster = testCluster({ provides: ['cozystack', 'cilium', 'cert-manager', 'default-storage-class'], ...facts });
  const parent = { host: 'example.org', modules: { etcd: ROOT, ingress: ROOT, monitoring: ROOT, seaweedfs: ROOT } };
  return new Tenant(cluster, 'acme', { parent, ...props });
}

/** What the components of a release's cluster warn of. */
export function warningsOf({ cluster }: Release) {
  return runPipeline(cluster).plan.warnings.map(formatProblem);
}
