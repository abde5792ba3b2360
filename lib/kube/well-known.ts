/** What the order needs to know of single objects. They are not checked yet, so any field may be malformed. */
import { textAt } from './fields';
import { typeOf, type KubeObject } from './object';

export const NAMESPACE = '/Namespace';
export const CRD = 'apiextensions.k8s.io/CustomResourceDefinition';
export const API_SERVICE = 'apiregistration.k8s.io/APIService';
export const JOB = 'batch/Job';
export const POD = '/Pod';
export const HELM_RELEASE = 'helm.toolkit.fluxcd.io/HelmRelease';
export const APPLICATION = 'argoproj.io/Application';
export const WEBHOOK_CONFIGURATIONS = [
  'admissionregistration.k8s.io/MutatingWebhookConfiguration',
  'admissionregistration.k8s.io/ValidatingWebhookConfiguration',
];

/** The type that a CRD defines, or the API version that an APIService serves. */
export function definedBy(object: KubeObject): string | undefined {
  const type = typeOf(object);
  if (type !== CRD && type !== API_SERVICE) return undefined;
  const name = type === CRD ? textAt(object, 'spec', 'names', 'kind') : textAt(object, 'spec', 'version');
  return `${textAt(object, 'spec', 'group') ?? ''}/${name ?? ''}`;
}

/** What defines an object's kind, in a map whose keys come from `definedBy`. */
export function definitionOf<T>(object: KubeObject, definitions: ReadonlyMap<string, T>): T | undefined {
  return definitions.get(typeOf(object)) ?? definitions.get(object.apiVersion);
}

/** Whether another controller turns the object into others that we cannot see. */
export function isOpaque(object: KubeObject): boolean {
  const type = typeOf(object);
  return type === HELM_RELEASE || type === APPLICATION;
}
