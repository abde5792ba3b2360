/**
 * cdk8s makes names, labels and selectors from a construct's path and address, in which every scope has a part. So a
 * cluster that keeps names is a root, as an App is, and only its scope knows of it. test/core/keep-names.test.ts fails
 * if cdk8s or constructs comes to need more of a root.
 */
import { App } from 'cdk8s';
import type { Construct } from 'constructs';

/** What a node keeps private. */
interface Internals {
  readonly _context?: object;
  addChild(child: Construct, id: string): void;
}

/** The scope and the id of an App. The types of constructs do not allow for them. */
export const AS_ROOT = [undefined as unknown as Construct, ''] as const;

/** Lists a root among a scope's children, and gives it what its own would have found above it. */
export function standInForApp(root: Construct, scope: Construct, id: string): void {
  (scope.node as unknown as Internals).addChild(root, id);
  // `getAllContext` leaves out the App's own in older versions of constructs.
  for (const { node } of scope.node.scopes) {
    const { _context = {} } = node as unknown as Internals;
    for (const [key, value] of Object.entries(_context)) root.node.setContext(key, value);
  }
  const { resolvers, outdir } = App.of(scope);
  Object.assign(root, { resolvers, outdir });
}
