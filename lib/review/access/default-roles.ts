/** The roles and bindings that an API server makes by itself. A test holds them against a real one. */
import { listAt } from '../../kube/fields';
import { isMap } from '../../kube/json';
import type { KubeObject } from '../../kube/object';
import { RBAC_GROUP } from '../../kube/rbac';
import { NEWEST_KUBERNETES, OLDEST_MINOR, type Version } from '../../kube/version';
import { UNSERVED_FACTS } from './default-facts';
import { SERVED_FACTS } from './default-roles.generated';

export const BOOTSTRAP_LABEL = 'kubernetes.io/bootstrapping';

const DEFAULT = Symbol('default');

/** The label with which a ClusterRole adds its rules to `view`, `edit` or `admin`. */
export const aggregateTo = (role: string): Record<string, string> => ({
  [`${RBAC_GROUP}/aggregate-to-${role}`]: 'true',
});

/** Put them before a cluster's own objects, so that one of the same name wins. */
export function defaultRoles(version: Version = NEWEST_KUBERNETES): KubeObject[] {
  const minor = Math.max(version.minor, OLDEST_MINOR);
  const objects = new Map<string, KubeObject>();
  for (const [key, part, first, last = Infinity] of [...SERVED_FACTS, ...UNSERVED_FACTS]) {
    if (minor < first || minor > last) continue;
    const object = objects.get(key) ?? emptyObject(key);
    const { labels, ...fields } = part;
    if (isMap(labels)) Object.assign(object.metadata.labels ?? {}, labels);
    objects.set(key, Object.assign(object, 'verbs' in part ? { rules: [...listAt(object, 'rules'), part] } : fields));
  }
  return [...objects.values()];
}

/** Whether `defaultRoles` made an object. The same one in a cluster's own manifests is the user's. */
export function isDefault(object: KubeObject): boolean {
  return DEFAULT in object;
}

function emptyObject(key: string): KubeObject {
  const [kind = '', namespace, name = ''] = key.split('/');
  const labels = { [BOOTSTRAP_LABEL]: 'rbac-defaults' };
  return {
    apiVersion: `${RBAC_GROUP}/v1`,
    kind,
    metadata: { name, ...(namespace && { namespace }), labels },
    ...{ [DEFAULT]: true },
  };
}
