/**
 * `cdk8s-groundwork/kit`: all that a component is written with. Reading a chart's values is in `kit/values`, and the
 * schemas of Kubernetes' own types, for CRDs that embed them, are in `kit/schemas`.
 */

// A component, and the cluster around it
export { Cluster } from '../core/cluster';
export type { ClusterFacts } from '../core/cluster-props';
export { Component, type SettingProblem } from '../core/component';
export type { Declaration } from '../core/declarations';
export { CONTROL_PLANE_LABEL, type Traits } from '../core/distribution';
export { folderName } from '../core/names';
export { Release } from '../core/release';
export type { Capability } from '../kube/ecosystem/products';
export { suppressRule } from '../review/checks/custom';
export { apiServerEnv, controlPlaneSelector, hasControlPlaneNodes, selectorMismatch } from './control-plane';

// Props
export { z } from 'zod';
export { parseProps } from '../core/parse';
export * as props from '../core/props';
export {
  count,
  dnsLabel,
  duration,
  group,
  labelKey,
  labelValue,
  mapOf,
  port,
  quantities,
  workload,
} from '../core/props';
export { release } from '../core/release-props';
export { GroundworkError, nearest, show, suggest, throwIfAny } from '../kube/errors';
export { malformedGates, parseGates } from './feature-gates';
export { valuesReader } from '../sources/values/reader';

// Images and versions
export { image, optionalImage, overlayImage, partsOf, type ImageChoice } from '../core/image-props';
export { defineVersions, listVersions, notInVersion, type Upstream, type VersionInUse } from '../core/versions';
export { formatImage, parseImage, type Image } from '../kube/image';
export { imagesIn } from '../kube/image-references';
export { Version } from '../kube/version';
export { imageFor } from './image-for';

// Objects
export { holdingConfiguration } from '../core/public-data';
export { NEVER_PRUNED } from '../kube/gitops-annotations';
export {
  apiService,
  configMap,
  custom,
  disruptionBudget,
  mutatingWebhooks,
  namespaceObject,
  secret,
  service,
  validatingWebhooks,
  withoutNamespace,
  type Custom,
} from '../kube/kinds';
export { Manifest, type Complete } from '../kube/manifest';
export type { KubeObject, Metadata } from '../kube/object';
export { ENFORCE_LABEL } from '../kube/pod-security';
export { certificate, injectCaFrom, issuer } from './cert-manager';
export { claimSpec } from './claim';
export { everyPathTo, ingress, nginxAnnotations } from './ingress';
export { serviceMonitor } from './service-monitor';
export { servingCertificate } from './serving-certificate';

// Workloads and their pods
export { configChecksum, sha256 } from '../kube/checksum';
export { script } from '../kube/script';
export { shellCommand } from '../kube/shell';
export {
  daemonSet,
  deployment,
  job,
  onePerNode,
  overridePod,
  schedulingOf,
  statefulSet,
  type Labels,
  type PodOverrides,
} from '../kube/workload';
export { helmNames, helmPodLabels, instanceLabels, shorten } from '../sources/helm/names';
export { env, fieldRef, flags, hostPath, secretReferences } from './container';
export { creatingJob } from './creating-job';

// RBAC
export { allow, RBAC_GROUP, READ, READ_WRITE, WRITE } from '../kube/rbac';
export {
  accountSubject,
  clusterRole,
  clusterRoleBinding,
  grantClusterWide,
  grantInNamespace,
  role,
  roleBinding,
  serviceAccount,
  type Grant,
} from './rbac';
export { aggregateTo, BOOTSTRAP_LABEL } from '../review/access/default-roles';
export { ruleCovers } from '../review/access/rules';

// CRDs
export * as schema from '../kube/schema';
export type { Schema } from '../kube/schema';
export { column, crd, kindNames, type Crd, type CrdVersion } from './crd';

// Plain data
export {
  familyOf,
  hostAndPort,
  isAddress,
  isCidr,
  parseEndpoint,
  rangeContains,
  rangesOverlap,
  type Endpoint,
  type IpFamily,
} from '../kube/address';
export { constant } from '../kube/constants';
export { textAt } from '../kube/fields';
export { compareText, deepCopy, isList, isMap, setKey, unlessEmpty, valueAt, when, type JsonMap } from '../kube/json';
export { append } from '../kube/multimap';
export { typeOf } from '../kube/object';
export { Quantity } from '../kube/quantity';
export { readText } from '../yaml/text';
export { toYaml } from '../yaml/write';
