import type { SourceDocument } from '../../../yaml/documents';
import type { SourceObject } from '../../../yaml/manifests';
import type { Tree } from '../tree';

/** One source of an Application. */
export interface Source {
  readonly owner: SourceObject;
  readonly settings: SourceDocument;
  /** The destination's. */
  readonly namespace?: string;
  /** The files of the source that has this `ref`. */
  readonly referredTo: (name: string) => Promise<Tree> | undefined;
}
