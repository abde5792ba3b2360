import { ApiObject, JsonPatch, Lazy, type ApiObjectMetadataDefinition } from 'cdk8s';
import type { Construct } from 'constructs';
import { isConstant } from './constants';
import { deepCopy, isList, isMap, valueAt } from './json';
import type { TypeOfKind } from './kind-types';
import type { Metadata } from './object';

/** An object of type `T` that states its API version, kind and name. */
export type Complete<T> = T & { apiVersion: string; kind: string; metadata: Metadata };

/**
 * One Kubernetes object, typed as the API has it. Unlike the generated cdk8s classes it drops no field, and unlike a
 * plain `ApiObject` it takes no namespace from its chart.
 */
export class Manifest<
  T extends object = object,
  ApiVersion extends string = string,
  Kind extends string = string,
> extends ApiObject {
  /** `instanceof` cannot tell: every ApiObject passes it. */
  static isManifest(value: unknown): value is Manifest {
    return Object.prototype.isPrototypeOf.call(Manifest.prototype, Object(value) as object);
  }

  private body: Complete<T>;
  private readonly jsonPatches: JsonPatch[] = [];
  /** The body holds no lazy value, and was neither edited nor patched. */
  private isFinal = true;
  private sharesConstants = true;

  /** The body of one of Kubernetes' own kinds must have that kind's type. */
  constructor(
    scope: Construct,
    body: { apiVersion: ApiVersion; kind: Kind } & Complete<TypeOfKind<ApiVersion, Kind, T>>,
  );
  constructor(scope: Construct, body: Complete<T>) {
    const { name, namespace } = body.metadata;
    const id = [body.kind, namespace, name].filter(Boolean).join(':');
    super(scope, id, { apiVersion: body.apiVersion, kind: body.kind, metadata: { name, namespace } });
    const noteLazy = (instance: unknown): unknown => {
      if (instance instanceof Lazy) this.isFinal = false;
      return instance;
    };
    this.body = deepCopy(body, noteLazy, isConstant);
  }

  /** The object's namespace, if it has one. */
  get namespace(): string | undefined {
    return this.body.metadata.namespace;
  }

  /** Changes the object in place. Checks see the result, and JSON patches apply after every edit. */
  edit(change: (object: Complete<T> & TypeOfKind<ApiVersion, Kind, unknown>) => void): this;
  edit(change: (object: Complete<T>) => void): this {
    this.isFinal = false;
    if (this.sharesConstants) this.body = deepCopy(this.body);
    this.sharesConstants = false;
    change(this.body);
    return this;
  }

  override addJsonPatch(...patches: JsonPatch[]): void {
    this.isFinal = false;
    this.jsonPatches.push(...patches);
  }

  /** The object as it will be written: a fresh copy, with edits and patches applied. */
  override toJson(): Complete<T> {
    const object = deepCopy(this.body, produceLazy);
    if (!isBare(this.metadata)) mergeMetadata(object.metadata, this.metadata.toJson() as Metadata);
    return this.jsonPatches.reduce(applyPatch, object);
  }

  /**
   * What `toJson` gives, for a caller that only reads it. Most objects then need no copy.
   * @internal
   */
  _borrowJson(): Complete<T> {
    const isAsMade = this.isFinal && this.toJson === Manifest.prototype.toJson && isBare(this.metadata);
    return isAsMade ? this.body : this.toJson();
  }
}

function produceLazy(value: unknown): unknown {
  return value instanceof Lazy ? deepCopy<unknown>(value.produce(), produceLazy) : value;
}

/**
 * Whether cdk8s's metadata still holds nothing but the three options that it was made with. Its own `toJson` would tell,
 * but takes longer than copying the whole object. Should cdk8s store them otherwise, that slow way is taken.
 */
function isBare(metadata: ApiObjectMetadataDefinition): boolean {
  let entries = 0;
  for (const part of Object.values(metadata)) if (isList(part) || isMap(part)) entries += Object.keys(part).length;
  return entries === 3;
}

/** Honours what was added the cdk8s way, as by `metadata.addLabel`. */
function mergeMetadata(target: Metadata, { name, namespace, labels, annotations, ...rest }: Metadata): void {
  if (labels) target.labels = { ...target.labels, ...labels };
  if (annotations) target.annotations = { ...target.annotations, ...annotations };
  Object.assign(target, rest);
}

function applyPatch<T>(object: T, patch: JsonPatch): T {
  // A patch holds its RFC 6902 operation as plain data. If it ever does not, it still applies.
  const operation = Object.values(patch).find(isMap);
  // cdk8s lets these two succeed on a missing key, which hides a misspelt path.
  if (operation?.op === 'replace' || operation?.op === 'remove') {
    const path = String(operation.path);
    const keys = path.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    if (valueAt(object, keys.slice(1)) === undefined) {
      throw new Error(`a JSON patch cannot ${operation.op} ${path}: nothing is there. Fix the path, or use "add"`);
    }
  }
  return JsonPatch.apply(object, patch) as T;
}
