/** Which objects the order waits for. */
import { textAt } from '../../kube/fields';
import { groupOf, podTemplatePath, typeOf, type KubeObject } from '../../kube/object';
import { isBuiltInGroup } from '../../kube/scope';
import { API_SERVICE, isOpaque } from '../../kube/well-known';

/** Whether an object is ready only once some pods are. */
export function takesTime(object: KubeObject): boolean {
  return podTemplatePath(object) !== undefined || isOpaque(object) || typeOf(object) === API_SERVICE;
}

/** Whether a tool may find an object not ready, so that waiting for it means something. */
export function hasHealth(object: KubeObject): boolean {
  return takesTime(object) || typeOf(object) === '/PersistentVolumeClaim' || !isBuiltInGroup(groupOf(object));
}

const ROUTING_GROUPS = ['gateway.networking.k8s.io', 'projectcontour.io', 'route.openshift.io'];
const MONITORING_CONFIGURATION = /Scrape|Probe$|Rule$|Config$|User$/;

/**
 * Whether Argo CD calls an object Progressing until a controller takes it up, though it only configures that
 * controller. No pod needs it, and the controller may well come in a later wave.
 */
export function awaitsController(object: KubeObject): boolean {
  const type = typeOf(object);
  if (type === '/Service') return textAt(object, 'spec', 'type') === 'LoadBalancer';
  const group = groupOf(object);
  if (group === 'operator.victoriametrics.com') return MONITORING_CONFIGURATION.test(object.kind);
  return type === 'networking.k8s.io/Ingress' || ROUTING_GROUPS.includes(group);
}
