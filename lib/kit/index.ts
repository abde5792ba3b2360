/** `cdk8s-groundwork/kit`: what the built-in components are written with. `Component` and `z` are in the main entry. */
export { imageFor } from '../core/image-for';
export { image } from '../core/image-props';
export { count, dnsLabel, duration, group, port, workload } from '../core/props';
export { release } from '../core/release-props';
export { defineVersions } from '../core/versions';
export { env, flags } from '../kube/container';
export { crd, kindNames } from '../kube/crd';
export { configMap, service } from '../kube/kinds';
export { allow, grantClusterWide, grantInNamespace, READ, READ_WRITE, serviceAccount } from '../kube/rbac';
export * as schema from '../kube/schema';
export { daemonSet, deployment, job } from '../kube/workload';
export { valuesReader } from '../sources/values/reader';
