import { nearest, suggest } from '../../../../kube/errors';
import { groupOf, type KubeObject } from '../../../../kube/object';
import { isBuiltInGroup } from '../../../../kube/scope';
import type { BuiltInRule } from '../../inventory';
import { removalOf } from '../../removed-apis';
import type { Violation } from '../../rule';
import { firstVersionWith, type Catalogue } from '../../schema/catalogue';
import { MAY_BE_NEW, versionOf } from '../../schema/validate';

export const unknownKind: BuiltInRule = {
  id: 'unknown-kind',
  severity: 'error',
  reason: 'The API server refuses a kind or a version that it does not serve.',
  mend: 'Check apiVersion and kind.',
  *check({ all, validation }) {
    for (const object of all.objects) {
      const served = validation.definitionOf(object)?.versions;
      if (served && !served.has(versionOf(object))) {
        const message = `the CRD does not serve ${versionOf(object)}.`;
        yield { object, path: ['apiVersion'], message, mend: suggest(versionOf(object), [...served.keys()]) };
      } else if (
        !served &&
        isBuiltInGroup(groupOf(object)) &&
        !validation.catalogue.ofKind(object) &&
        !removalOf(object)
      ) {
        const violation = unserved(object, validation.catalogue);
        yield validation.isBehind ? { ...violation, mend: `${violation.mend ?? ''} ${MAY_BE_NEW}`.trim() } : violation;
      }
    }
  },
};

function unserved(object: KubeObject, catalogue: Catalogue): Violation {
  const { apiVersion, kind } = object;
  const message = `Kubernetes 1.${catalogue.minor} does not serve ${kind} in ${apiVersion}.`;
  if (/\d(alpha|beta)\d+$/.test(apiVersion)) {
    return { object, message, severity: 'warning', mend: 'Turn the API on in the cluster, or use a stable version.' };
  }
  const since = firstVersionWith(catalogue, 'kinds', `${apiVersion}/${kind}`);
  if (since) return { object, message, mend: `It came with ${since}. Remove it, or state the cluster's version.` };
  const known = [...catalogue.kinds.keys()].map((key) => key.split(/\/(?=[^/]*$)/));
  const meant = nearest(
    kind,
    known.map(([, name = '']) => name),
  );
  const [version] = known.findLast(([, name]) => name === meant) ?? [];
  return { object, message, mend: version && `Did you mean ${meant} in ${version}?` };
}
