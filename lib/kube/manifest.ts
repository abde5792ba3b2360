import { ApiObject, JsonPatch, Lazy } from 'cdk8s';
import type { Construct } from 'constructs';
import { deepCopy, isMap, valueAt } from './json';
import type { Metadata } from './object';

/** An object of type `T` that states its API version, kind and name. */
export type Complete<T> = T & { apiVersion: string; kind: string; metadata: Metadata };

/**
 * One Kubernetes object, typed as the API has it. Unlike the generated cdk8s classes it drops no field, and unlike a
 * plain `ApiObject` it takes no namespace from its chart.
 */
export class Manifest<T extends object = object> extends ApiObject {
  /** `instanceof` cannot tell: every ApiObject passes it. */
  static isManifest(value: unknown): value is Manifest {
    return Object.prototype.isPrototypeOf.call(Manifest.prototype, Object(value) as object);
  }

  private readonly body: Complete<T>;
  private readonly jsonPatches: JsonPatch[] = [];

  constructor(scope: Construct, body: Complete<T>) {
    const { name, namespace } = body.metadata;
    const id = [body.kind, namespace, name].filter(Boolean).join(':');
    super(scope, id, { apiVersion: body.apiVersion, kind: body.kind, metadata: { name, namespace } });
    this.body = deepCopy(body);
  }

  /** The object's namespace, if it has one. */
  get namespace(): string | undefined {
    return this.body.metadata.namespace;
  }

  /** Changes the object in place. Checks see the result, and JSON patches apply after every edit. */
  edit(change: (object: Complete<T>) => void): this {
    change(this.body);
    return this;
  }

  override addJsonPatch(...patches: JsonPatch[]): void {
    this.jsonPatches.push(...patches);
  }

  /** The object as it will be written: a fresh copy, with edits and patches applied. */
  override toJson(): Complete<T> {
    const object = deepCopy(this.body, produceLazy);
    mergeMetadata(object.metadata, this.metadata.toJson() as Metadata);
    return this.jsonPatches.reduce(applyPatch, object);
  }
}

function produceLazy(value: unknown): unknown {
  return value instanceof Lazy ? deepCopy<unknown>(value.produce(), produceLazy) : value;
}

/** Honours what was added the cdk8s way, as by `metadata.addLabel`. */
function mergeMetadata(target: Metadata, { name, namespace, labels, annotations, ...rest }: Metadata): void {
  if (labels) target.labels = { ...target.labels, ...labels };
  if (annotations) target.annotations = { ...target.annotations, ...annotations };
  Object.assign(target, rest);
}

function applyPatch<T>(object: T, patch: JsonPatch): T {
  const operation: unknown = patch._toJson();
  // cdk8s lets these two succeed on a missing key, which hides a misspelt path.
  if (isMap(operation) && (operation.op === 'replace' || operation.op === 'remove')) {
    const path = String(operation.path);
    const keys = path.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    if (valueAt(object, keys.slice(1)) === undefined) {
      throw new Error(`a JSON patch cannot ${operation.op} ${path}: nothing is there. Mend the path, or use "add"`);
    }
  }
  return JsonPatch.apply(object, patch) as T;
}
