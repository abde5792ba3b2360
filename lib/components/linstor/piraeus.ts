/** The fields of the Piraeus operator's kinds that this component uses. */
import type { Construct } from 'constructs';
import { stringify } from 'yaml';
import { custom, type Custom, type Manifest } from '../../kit';
import type { PodTemplateSpec } from '../../kube/k8s';

export interface Property {
  name: string;
  value: string;
}

export interface Tls {
  certManager: { name: string; kind: string };
}

/** A Kustomize patch to an object that the operator makes. */
export interface Patch {
  target: { group?: string; version?: string; kind: string; name: string };
  patch: string;
}

export interface StoragePool {
  name: string;
  lvmPool?: { volumeGroup?: string };
  lvmThinPool?: { volumeGroup?: string; thinPool?: string };
  zfsPool?: { zPool?: string };
  zfsThinPool?: { zPool?: string };
  filePool?: { directory?: string };
  fileThinPool?: { directory?: string };
  source?: { hostDevices: string[] };
  properties?: Property[];
}

export interface LinstorClusterSpec {
  internalTLS: Tls;
  apiTLS: Tls;
  properties: Property[];
  controller: { enabled: boolean; podTemplate: PodTemplateSpec };
  csiController: { podTemplate: PodTemplateSpec };
  csiNode: { podTemplate: PodTemplateSpec };
  patches: Patch[];
  nodeSelector?: Record<string, string>;
}

export interface SatelliteSpec {
  internalTLS?: Tls;
  podTemplate?: PodTemplateSpec;
  patches?: Patch[];
  nodeSelector?: Record<string, string>;
  storagePools?: StoragePool[];
  properties?: Property[];
}

export type LinstorCluster = Custom<LinstorClusterSpec>;
export type SatelliteConfiguration = Custom<SatelliteSpec>;

const apiVersion = 'piraeus.io/v1';

export function linstorCluster(scope: Construct, spec: LinstorClusterSpec): Manifest<LinstorCluster> {
  return custom(scope, { apiVersion, kind: 'LinstorCluster' }, { name: 'linstorcluster' }, spec);
}

export function satelliteConfiguration(
  scope: Construct,
  name: string,
  spec: SatelliteSpec,
): Manifest<SatelliteConfiguration> {
  return custom(scope, { apiVersion, kind: 'LinstorSatelliteConfiguration' }, { name }, spec);
}

export function properties(values: Record<string, string | number | boolean>): Property[] {
  return Object.entries(values).map(([name, value]) => ({ name, value: String(value) }));
}

/** A patch as text. The layout is the chart's, so that a switch from the chart changes nothing. */
export function patchText(patch: object): string {
  return stringify(patch, { indentSeq: false, aliasDuplicateObjects: false });
}

/** Has Reloader, where it runs, restart a workload when a certificate or script that it mounts changes. */
export function reloadOnChange(kind: string, name: string): Patch {
  const operation = { op: 'add', path: '/metadata/annotations/reloader.stakater.com~1auto', value: 'true' };
  return { target: { kind, name }, patch: patchText([operation]).trimEnd() };
}
