export { Manifest } from '../kube/manifest';
export type { KubeObject } from '../kube/object';
export type { Capability } from '../kube/ecosystem/products';
export { Cluster } from './cluster';
export type { ClusterProps } from './cluster-props';
export { Component } from './component';
export type { Distribution, DistributionTraits } from './distribution';
export { GroundworkError, type Problem } from '../kube/errors';
export type { Declaration } from './declarations';
export type { ReleaseDeliveryProps } from './release-props';
export { Release, type ReleaseProps } from './release';
// A component of your own states its props with the same copy of zod.
export { z } from 'zod';
