import type { JsonMap } from '../../../kube/json';
import { groupOf, typeOf, type KubeObject } from '../../../kube/object';
import { isBuiltInGroup } from '../../../kube/scope';
import { isEncrypted } from '../../../kube/sops';
import { NEWEST_MINOR, type Version } from '../../../kube/version';
import { definedBy } from '../../../kube/well-known';
import type { Violation } from '../rule';
import { Schemas, type FoundSchema } from '../schemas';
import { catalogueFor, type Catalogue } from './catalogue';
import { definitionIn, isCrd, type Definition } from './definition';
import type { Fault, FaultKind } from './fault';
import { Walker } from './walker';

/** The advice where the cluster's version is newer than our schemas. */
export const MAY_BE_NEW = `If it came after Kubernetes 1.${NEWEST_MINOR}, run "kubectl get --raw /openapi/v2 > schemas/openapi.json".`;

/** Every object held against its schema, in one walk that all the schema rules share. */
export class Validation {
  readonly catalogue: Catalogue;
  readonly wellTyped: KubeObject[];
  /** By `group/Kind`. */
  readonly definitions = new Map<string, Definition>();
  /** The cluster's version is newer than our schemas. */
  readonly isBehind: boolean;
  private readonly faults: (Violation & { kind: FaultKind })[] = [];

  constructor(
    objects: readonly KubeObject[],
    version: Version,
    private readonly schemas: Schemas = new Schemas(),
  ) {
    const stock = catalogueFor(version);
    this.catalogue = schemas.tables ? stock.with(schemas.tables) : stock;
    this.isBehind = !schemas.tables && version.atLeast(1, NEWEST_MINOR + 1);
    for (const crd of schemas.crds) this.definitions.set(definedBy(crd) ?? '', definitionIn(crd, false));
    for (const crd of objects.filter(isCrd)) this.definitions.set(definedBy(crd) ?? '', definitionIn(crd, true));
    this.wellTyped = objects.filter((object) => this.validate(object));
  }

  definitionOf(object: KubeObject): Definition | undefined {
    return this.definitions.get(typeOf(object));
  }

  faultsOf(kind: FaultKind): Violation[] {
    return this.faults.filter((fault) => fault.kind === kind);
  }

  private validate(object: KubeObject): boolean {
    const builtIn = this.catalogue.ofKind(object);
    const definition = this.definitionOf(object);
    const found = builtIn || definition ? undefined : this.schemas.schemaOf(object);
    const encrypted = isEncrypted(object);
    const walker = new Walker(this.catalogue, builtIn ? 'go' : 'crd', encrypted);
    walker.object(
      encrypted ? withoutSops(object) : object,
      builtIn ?? definition?.versions.get(versionOf(object)) ?? found?.schema,
    );
    for (const fault of walker.faults)
      this.faults.push({ ...fault, ...this.doubt(fault, builtIn !== undefined, found), object });
    // Of a version that has no schema here, nothing can be trusted.
    return walker.wellTyped && (builtIn !== undefined || !isBuiltInGroup(groupOf(object)));
  }

  /** What to say differently of a fault, where the cluster may be ahead of the schema. */
  private doubt({ kind, mayBeNew, mend = '', path }: Fault, builtIn: boolean, found?: FoundSchema): Partial<Violation> {
    if (!mayBeNew) return {};
    if (builtIn) return this.isBehind ? { mend: `${mend} ${MAY_BE_NEW}`.trim() } : {};
    if (!found?.release) return {};
    const isMisplaced = kind === 'unknown' && JSON.stringify(found.schema).includes(`"${String(path.at(-1))}":{`);
    const isMistake = path[0] === 'metadata' || isMisplaced || mend.startsWith('Did you mean');
    const advice = `If it came after ${found.release}, put the cluster's CRDs in schemas/.`;
    return { severity: isMistake ? 'error' : 'warning', mend: `${mend} ${advice}`.trim() };
  }
}

/** Decryption removes the key. */
function withoutSops({ sops, ...object }: KubeObject): JsonMap {
  return object;
}

/** `v1` of `apps/v1`. */
export function versionOf({ apiVersion }: KubeObject): string {
  return apiVersion.slice(apiVersion.indexOf('/') + 1);
}
