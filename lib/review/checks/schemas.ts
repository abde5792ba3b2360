/** CRDs that objects are checked against without being delivered, and the kinds that are left without one. */
import { GroundworkError } from '../../kube/errors';
import { groupOf, qualifiedKind, typeOf, type KubeObject } from '../../kube/object';
import { isBuiltInGroup } from '../../kube/scope';
import { hidesIdentity } from '../../kube/sops';
import { definedBy } from '../../kube/well-known';
import { parseDocuments } from '../../yaml/documents';
import { manifestFiles, objectsIn } from '../../yaml/manifests';
import { displayName, readText } from '../../yaml/text';
import { isCrd } from './schema/validate';

/** The clusters of a fleet name the same files, and a project's CRDs are often megabytes of YAML. */
const parsed = new Map<string, { readonly text: string; readonly crds: KubeObject[] }>();

/** The CRDs in files and folders. Other objects there, as in a project's install file, are passed over. */
export function readSchemas(paths: readonly string[], where: string): KubeObject[] {
  return paths.flatMap((path) => {
    const crds = manifestFiles(path).flatMap(crdsIn);
    if (crds.length > 0) return crds;
    const message = `${displayName(path)} holds no CustomResourceDefinition. Name a file or a folder that does.`;
    throw new GroundworkError({ where, message });
  });
}

function crdsIn(file: string): KubeObject[] {
  const text = readText(file);
  const known = parsed.get(file);
  if (known?.text === text) return known.crds;
  const objects = objectsIn(parseDocuments(text, displayName(file), { lastKeyWins: true }));
  const crds = objects.map(({ json }) => json).filter(isCrd);
  parsed.set(file, { text, crds });
  return crds;
}

/** The custom kinds among some objects that no CRD describes, so that only their metadata is checked. */
export function uncheckedKinds(objects: readonly KubeObject[], schemas: readonly KubeObject[]): string[] {
  const defined = new Set([...objects.filter(isCrd), ...schemas].map(definedBy));
  const unchecked = objects.filter(
    (object) => !isBuiltInGroup(groupOf(object)) && !defined.has(typeOf(object)) && !hidesIdentity(object),
  );
  return [...new Set(unchecked.map(qualifiedKind))].sort();
}

export function describeUnchecked(kinds: readonly string[]): string {
  return `Unchecked, for want of a schema: ${kinds.join(', ')}.`;
}
