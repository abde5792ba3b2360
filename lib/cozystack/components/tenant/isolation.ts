/** What both kinds of network policy are made from. */
import type { Labels } from '../../../kit';

export interface Isolation {
  readonly namespace: string;
  /** The ancestors that may reach the tenant, and whose shared services it may reach. */
  readonly ancestors: readonly string[];
  readonly cozystack: boolean;
  readonly modules: { readonly etcd: boolean; readonly ingress: boolean };
}

export { API_CLIENT } from '../../tenant-access';
export const API_PORT = 6443;

export const DNS_PODS: Labels = { 'k8s-app': 'kube-dns' };
export const SYSTEM_NAMESPACES: Labels = { 'cozystack.io/system': 'true' };

/** The pods of a Cozystack tenant that its descendants use. */
export const SHARED_PODS = {
  monitoring: { 'app.kubernetes.io/name': 'vminsert' },
  etcd: { 'app.kubernetes.io/instance': 'etcd' },
  ingress: { 'cozystack.io/service': 'ingress' },
} satisfies Record<string, Labels>;

/** The namespaces of Cozystack that every tenant may reach, by what they hold. */
export const PLATFORM_NAMESPACES = {
  dashboard: 'cozy-dashboard',
  keycloak: 'cozy-keycloak',
  'cdi-upload-proxy': 'cozy-kubevirt-cdi',
};
