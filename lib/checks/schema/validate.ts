import { listAt, textAt } from '../../kube/fields';
import { isMap, valueAt } from '../../kube/json';
import { groupOf, typeOf, type KubeObject } from '../../kube/object';
import type { Schema } from '../../kube/schema';
import { isBuiltInGroup } from '../../kube/scope';
import type { Version } from '../../kube/version';
import type { Violation } from '../rule';
import { catalogueFor, type Catalogue } from './catalogue';
import type { FaultKind } from './fault';
import { Walker } from './walker';

/** What a CRD among the objects says of its kind. */
export interface Definition {
  readonly clusterScoped: boolean;
  /** The served versions. A schema that is itself malformed is left out. */
  readonly versions: ReadonlyMap<string, Schema | undefined>;
}

/** Every object held against its schema, in one walk that all the schema rules share. */
export class Validation {
  readonly catalogue: Catalogue;
  readonly wellTyped: KubeObject[];
  /** By `group/Kind`. */
  readonly definitions = new Map<string, Definition>();
  private readonly faults: (Violation & { kind: FaultKind })[] = [];

  constructor(objects: readonly KubeObject[], version: Version) {
    this.catalogue = catalogueFor(version);
    for (const object of objects) if (object.kind === 'CustomResourceDefinition') this.define(object);
    this.wellTyped = objects.filter((object) => this.validate(object));
  }

  definitionOf(object: KubeObject): Definition | undefined {
    return this.definitions.get(typeOf(object));
  }

  faultsOf(kind: FaultKind): Violation[] {
    return this.faults.filter((fault) => fault.kind === kind);
  }

  private define(crd: KubeObject): void {
    const served = listAt(crd, 'spec', 'versions').filter((version) => valueAt(version, ['served']) === true);
    const versions = served.map((version) => {
      const schema = valueAt(version, ['schema', 'openAPIV3Schema']);
      return [textAt(version, 'name') ?? '', isSchema(schema) ? schema : undefined] as const;
    });
    this.definitions.set(`${textAt(crd, 'spec', 'group')}/${textAt(crd, 'spec', 'names', 'kind')}`, {
      clusterScoped: textAt(crd, 'spec', 'scope') === 'Cluster',
      versions: new Map(versions),
    });
  }

  private validate(object: KubeObject): boolean {
    const builtIn = this.catalogue.ofKind(object);
    const walker = new Walker(this.catalogue, builtIn ? 'go' : 'crd');
    walker.object(object, builtIn ?? this.definitionOf(object)?.versions.get(versionOf(object)));
    for (const fault of walker.faults) this.faults.push({ ...fault, object });
    // Of a version that has no schema here, nothing can be trusted.
    return walker.wellTyped && (builtIn !== undefined || !isBuiltInGroup(groupOf(object)));
  }
}

/** `v1` of `apps/v1`. */
export function versionOf({ apiVersion }: KubeObject): string {
  return apiVersion.slice(apiVersion.indexOf('/') + 1);
}

/** Whether the keywords that the walker follows have their proper form. */
function isSchema(value: unknown): value is Schema {
  if (!isMap(value)) return false;
  const { properties, items, additionalProperties: others } = value;
  const lists = [value.required, value.enum, value['x-kubernetes-list-map-keys']];
  return (
    lists.every((list) => !list || Array.isArray(list)) &&
    (!properties || (isMap(properties) && Object.values(properties).every(isSchema))) &&
    (!items || isSchema(items)) &&
    (others === undefined || typeof others === 'boolean' || isSchema(others))
  );
}
