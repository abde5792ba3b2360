import type { Construct } from 'constructs';
import { Manifest } from './manifest';
import type { KubeObject } from './object';

/** A file that SOPS has encrypted. Its MAC covers all its values, so it is delivered as it is. */
export interface EncryptedFile {
  readonly text: string;
  /** SOPS tells the format by it. */
  readonly extension: 'yaml' | 'json';
}

export interface Origin {
  /** The file and line of a field, or of the object for an empty path. */
  readonly locate?: (path: readonly PropertyKey[]) => string;
  /** The file that holds it. The objects of one file share it. */
  readonly encrypted?: EncryptedFile;
}

// A global symbol, because the command and the program may each have their own copy of this package.
const BRAND = Symbol.for('cdk8s-groundwork.LoadedManifest');

/** An object that was read from YAML, and not built in code. */
export class LoadedManifest extends Manifest<KubeObject> {
  static isLoaded(value: unknown): value is LoadedManifest {
    return typeof value === 'object' && value !== null && BRAND in value;
  }

  constructor(
    scope: Construct,
    body: KubeObject,
    readonly origin: Origin = {},
  ) {
    super(scope, body);
    Object.defineProperty(this, BRAND, { value: true });
    if (!origin.encrypted) return;
    const message = `is encrypted, so it cannot be edited here. Change ${origin.locate?.([]) ?? 'its file'} with sops edit.`;
    this.node.addValidation({
      validate: () => (JSON.stringify(this.toJson()) === JSON.stringify(body) ? [] : [message]),
    });
  }
}
