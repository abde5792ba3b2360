import { listAt, textAt } from '../../../kube/fields';
import { isMap, valueAt, type JsonMap } from '../../../kube/json';
import { groupOf, typeOf, type KubeObject } from '../../../kube/object';
import type { Schema } from '../../../kube/schema';
import { isBuiltInGroup } from '../../../kube/scope';
import { isEncrypted } from '../../../kube/sops';
import type { Version } from '../../../kube/version';
import { CRD, definedBy } from '../../../kube/well-known';
import type { Violation } from '../rule';
import { catalogueFor, isBeyondSchemas, NEWEST_MINOR, type Catalogue } from './catalogue';
import type { FaultKind } from './fault';
import { Walker } from './walker';

/** The advice where the cluster's version is newer than our schemas. */
export const MAY_BE_NEW = `If it came after Kubernetes 1.${NEWEST_MINOR}, run "kubectl get --raw /openapi/v2 > schemas/openapi.json".`;

/** What a CRD says of its kind. */
export interface Definition {
  /** The CRD is among the objects, and was not only given to check against. */
  readonly delivered: boolean;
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

  /** The cluster's version is newer than our schemas. */
  readonly isBehind: boolean;

  constructor(objects: readonly KubeObject[], version: Version, schemas: readonly KubeObject[] = []) {
    this.catalogue = catalogueFor(version);
    this.isBehind = isBeyondSchemas(version);
    for (const crd of schemas) this.define(crd, false);
    for (const object of objects) if (isCrd(object)) this.define(object, true);
    this.wellTyped = objects.filter((object) => this.validate(object));
  }

  definitionOf(object: KubeObject): Definition | undefined {
    return this.definitions.get(typeOf(object));
  }

  faultsOf(kind: FaultKind): Violation[] {
    return this.faults.filter((fault) => fault.kind === kind);
  }

  private define(crd: KubeObject, delivered: boolean): void {
    let versions: Definition['versions'] | undefined;
    this.definitions.set(definedBy(crd) ?? '', {
      delivered,
      clusterScoped: textAt(crd, 'spec', 'scope') === 'Cluster',
      // Most CRDs have no object, and their schemas are large.
      get versions() {
        return (versions ??= servedVersions(crd));
      },
    });
  }

  private validate(object: KubeObject): boolean {
    const builtIn = this.catalogue.ofKind(object);
    const encrypted = isEncrypted(object);
    const walker = new Walker(this.catalogue, builtIn ? 'go' : 'crd', encrypted);
    walker.object(
      encrypted ? withoutSops(object) : object,
      builtIn ?? this.definitionOf(object)?.versions.get(versionOf(object)),
    );
    for (const { mayBeNew, ...fault } of walker.faults) {
      const doubt = mayBeNew && this.isBehind && { mend: `${fault.mend ?? ''} ${MAY_BE_NEW}`.trim() };
      this.faults.push({ ...fault, ...doubt, object });
    }
    // Of a version that has no schema here, nothing can be trusted.
    return walker.wellTyped && (builtIn !== undefined || !isBuiltInGroup(groupOf(object)));
  }
}

function servedVersions(crd: KubeObject): Definition['versions'] {
  const served = listAt(crd, 'spec', 'versions').filter((version) => valueAt(version, ['served']) === true);
  const versions = served.map((version) => {
    const schema = valueAt(version, ['schema', 'openAPIV3Schema']);
    return [textAt(version, 'name') ?? '', isSchema(schema) ? schema : undefined] as const;
  });
  return new Map(versions);
}

export function isCrd(object: KubeObject): boolean {
  return typeOf(object) === CRD;
}

/** Decryption removes the key. */
function withoutSops({ sops, ...object }: KubeObject): JsonMap {
  return object;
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
