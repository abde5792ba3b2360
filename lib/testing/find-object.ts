import type * as admission from 'kubernetes-types/admissionregistration/v1';
import type { CustomResourceDefinition } from 'kubernetes-types/apiextensions/v1';
import type * as apps from 'kubernetes-types/apps/v1';
import type { HorizontalPodAutoscaler } from 'kubernetes-types/autoscaling/v2';
import type * as batch from 'kubernetes-types/batch/v1';
import type * as core from 'kubernetes-types/core/v1';
import type * as networking from 'kubernetes-types/networking/v1';
import type { PodDisruptionBudget } from 'kubernetes-types/policy/v1';
import type * as rbac from 'kubernetes-types/rbac/v1';
import type { PriorityClass } from 'kubernetes-types/scheduling/v1';
import type * as storage from 'kubernetes-types/storage/v1';
import { GroundworkError, suggest } from '../core/errors';
import type { Complete } from '../kube/manifest';
import { qualifiedKind, type KubeObject } from '../kube/object';
import { objectsOf, type Testable } from './cluster';

/** The type that `findObject` gives for a kind. */
export interface KindTypes {
  ClusterRole: rbac.ClusterRole;
  ClusterRoleBinding: rbac.ClusterRoleBinding;
  ConfigMap: core.ConfigMap;
  CronJob: batch.CronJob;
  CSIDriver: storage.CSIDriver;
  CustomResourceDefinition: CustomResourceDefinition;
  DaemonSet: apps.DaemonSet;
  Deployment: apps.Deployment;
  HorizontalPodAutoscaler: HorizontalPodAutoscaler;
  Ingress: networking.Ingress;
  Job: batch.Job;
  LimitRange: core.LimitRange;
  MutatingWebhookConfiguration: admission.MutatingWebhookConfiguration;
  Namespace: core.Namespace;
  NetworkPolicy: networking.NetworkPolicy;
  PersistentVolumeClaim: core.PersistentVolumeClaim;
  Pod: core.Pod;
  PodDisruptionBudget: PodDisruptionBudget;
  PriorityClass: PriorityClass;
  ResourceQuota: core.ResourceQuota;
  Role: rbac.Role;
  RoleBinding: rbac.RoleBinding;
  Secret: core.Secret;
  Service: core.Service;
  ServiceAccount: core.ServiceAccount;
  StatefulSet: apps.StatefulSet;
  StorageClass: storage.StorageClass;
  ValidatingWebhookConfiguration: admission.ValidatingWebhookConfiguration;
}

/** The one final object of a kind and name. It throws if there is none, or more than one. */
export function findObject<Kind extends keyof KindTypes>(
  subject: Testable,
  kind: Kind,
  name: string,
  namespace?: string,
): Complete<KindTypes[Kind]>;
/** Any other kind, alone or with its group (`StatefulSet.apps.kruise.io`), as the type that you name. */
export function findObject<T extends object = KubeObject>(
  subject: Testable,
  kind: string,
  name: string,
  namespace?: string,
): Complete<T>;
export function findObject(subject: Testable, kind: string, name: string, namespace?: string): object {
  const objects = objectsOf(subject);
  const ofKind = objects.filter((object) => object.kind === kind || qualifiedKind(object) === kind);
  const named = ofKind.filter(({ metadata }) => metadata.name === name);
  const [found, ...others] = named.filter(
    ({ metadata }) => namespace === undefined || metadata.namespace === namespace,
  );
  if (found && others.length === 0) return found;

  let message = `there is no ${kind} named "${name}"${namespace === undefined ? '' : ` in ${namespace}`}.`;
  if (found) message = `more than one ${kind} is named "${name}". Give its namespace, or its kind's group.`;
  if (named.length > 0) message += ` There is: ${named.map(placeOf).join(', ')}.`;
  else if (ofKind.length > 0) message += ` ${suggest(name, [...new Set(ofKind.map(({ metadata }) => metadata.name))])}`;
  else if (objects.length > 0) message += ` ${suggest(kind, [...new Set(objects.map((object) => object.kind))])}`;
  throw new GroundworkError({ where: '', message });
}

function placeOf(object: KubeObject): string {
  return `${qualifiedKind(object)} in ${object.metadata.namespace ?? 'no namespace'}`;
}
