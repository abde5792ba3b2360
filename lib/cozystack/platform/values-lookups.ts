/** The objects that Cozystack's platform chart looks up in the cluster. The input files hold them. */
import { CONTROL_PLANE_LABEL, GroundworkError, textAt, valueAt, type KubeObject } from '../../kit';
import { SourceDocument } from '../../kit/values';
import { SYSTEM_NAMESPACE } from '../system';
import { listAt } from '../../kube/fields';
import { describeObject } from '../../kube/object';
import { objectsIn, type SourceObject } from '../../yaml/manifests';
import { ROOT_TENANT } from './bundles';
import { NODES, SETTINGS } from './config-map';

/** The keys under which the objects are read, which is also what messages call them. */
export const BRANDING = 'cozystack-branding';
export const SCHEDULING = 'cozystack-scheduling';
export const ROOT_CA = 'kube-root-ca';
export const INSTALLER = 'Deployment cozystack';
export const ROOT = `HelmRelease ${ROOT_TENANT}`;
export const OTHER = 'other objects';

/** The key that each object is read under, and the field that is read. */
const LOOKUPS = new Map<string, readonly [key: string, ...field: string[]]>([
  [`ConfigMap ${SYSTEM_NAMESPACE}/${SETTINGS}`, [SETTINGS, 'data']],
  [`ConfigMap ${SYSTEM_NAMESPACE}/${BRANDING}`, [BRANDING, 'data']],
  [`ConfigMap ${SYSTEM_NAMESPACE}/${SCHEDULING}`, [SCHEDULING, 'data']],
  ['ConfigMap kube-system/kube-root-ca.crt', [ROOT_CA, 'data', 'ca.crt']],
  [`Deployment ${SYSTEM_NAMESPACE}/cozystack`, [INSTALLER, 'spec']],
  [`HelmRelease ${ROOT_TENANT}/${ROOT_TENANT}`, [ROOT, 'spec', 'values']],
]);

/** Turns the objects into one document of values each. Of an object that is given twice, the last counts. */
export function lookupsAsValues(documents: readonly SourceDocument[]): SourceDocument[] {
  const objects = objectsIn(documents);
  const found = new Map<string, SourceDocument>();
  const others: SourceObject[] = [];
  for (const object of objects.filter(({ json }) => json.kind !== 'Node')) {
    const { json, locate } = object;
    const [key, ...field] = LOOKUPS.get(`${json.kind} ${json.metadata.namespace}/${json.metadata.name}`) ?? [];
    if (key === undefined) others.push(object);
    else {
      const value = { [key]: valueAt(json, field) ?? undefined };
      found.set(key, new SourceDocument(value, (path) => locate([...field, ...path.slice(1)])));
    }
  }
  if (!found.has(SETTINGS)) {
    const message = `the input has no ConfigMap ${SYSTEM_NAMESPACE}/${SETTINGS}. Give what "kubectl get configmap ${SETTINGS} -n ${SYSTEM_NAMESPACE} -o yaml" prints, with -f.`;
    throw new GroundworkError({ where: '', message });
  }
  const nodes = objects.filter(({ json }) => controlPlaneAddress(json) !== undefined);
  return [...found.values(), ...listed(NODES, nodes, controlPlaneAddress), ...listed(OTHER, others, describeObject)];
}

function listed(key: string, objects: readonly SourceObject[], item: (json: KubeObject) => unknown): SourceDocument[] {
  const [first] = objects;
  return first ? [new SourceDocument({ [key]: objects.map(({ json }) => item(json)) }, () => first.locate([]))] : [];
}

function controlPlaneAddress(node: KubeObject): string | undefined {
  if (node.kind !== 'Node' || textAt(node, 'metadata', 'labels', CONTROL_PLANE_LABEL) === undefined) return undefined;
  const internal = listAt(node, 'status', 'addresses').find((address) => textAt(address, 'type') === 'InternalIP');
  return textAt(internal, 'address');
}

/** A variable of the installer's own container, given the Deployment's spec. */
export function installerVariable(spec: unknown, name: string): string | undefined {
  const named = (items: unknown[], wanted: string): unknown => items.findLast((one) => textAt(one, 'name') === wanted);
  const container = named(listAt(spec, 'template', 'spec', 'containers'), 'cozystack');
  return textAt(named(listAt(container, 'env'), name), 'value') || undefined;
}
