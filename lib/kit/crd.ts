import type { Construct } from 'constructs';
import type {
  CustomResourceColumnDefinition,
  CustomResourceConversion,
  CustomResourceDefinition,
  CustomResourceDefinitionNames,
  CustomResourceDefinitionVersion,
  ObjectMeta,
} from '../kube/k8s';
import { Manifest } from '../kube/manifest';
import type { Schema } from '../kube/schema';

/** One served version of a custom kind. */
export interface CrdVersion extends Omit<CustomResourceDefinitionVersion, 'schema' | 'served' | 'storage'> {
  schema: Schema;
  /** Set on one version, where there are several. */
  storage?: boolean;
}

/** A custom kind. */
export interface Crd {
  group: string;
  names: CustomResourceDefinitionNames;
  scope: 'Namespaced' | 'Cluster';
  /** One line on what an object of this kind is. */
  description: string;
  versions: CrdVersion[];
  conversion?: CustomResourceConversion;
  metadata?: Pick<ObjectMeta, 'labels' | 'annotations'>;
}

/** A kind's names as controller-gen derives them. */
export function kindNames(kind: string, plural: string, shortNames?: string[]): CustomResourceDefinitionNames {
  return { kind, listKind: `${kind}List`, plural, singular: kind.toLowerCase(), shortNames };
}

/** A column of `kubectl get`. */
export function column(name: string, jsonPath: string, type: string = 'string'): CustomResourceColumnDefinition {
  return { name, jsonPath, type };
}

export function crd(scope: Construct, definition: Crd): Manifest<CustomResourceDefinition> {
  const { description, versions, metadata, ...spec } = definition;
  return new Manifest<CustomResourceDefinition>(scope, {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${spec.names.plural}.${spec.group}`, ...metadata },
    spec: {
      ...spec,
      versions: versions.map(({ schema, storage = versions.length === 1, ...version }) => ({
        ...version,
        served: true,
        storage,
        schema: { openAPIV3Schema: { description, ...schema } },
      })),
    },
  });
}
