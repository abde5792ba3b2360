import type { Construct } from 'constructs';
import { custom, type Custom } from '../kube/kinds';
import type { Manifest } from '../kube/manifest';
import type { Metadata } from '../kube/object';

/** The fields of cert-manager's Issuer that components use. */
export interface IssuerSpec {
  selfSigned?: Record<string, never>;
  ca?: { secretName: string };
}

/** The fields of cert-manager's Certificate that components use. */
export interface CertificateSpec {
  secretName: string;
  issuerRef: { name: string; kind?: string; group?: string };
  commonName?: string;
  dnsNames?: string[];
  ipAddresses?: string[];
  duration?: string;
  renewBefore?: string;
  isCA?: boolean;
  usages?: string[];
  privateKey?: { algorithm?: string; size?: number; rotationPolicy?: string };
  subject?: { organizations?: string[] };
}

export type Issuer = Custom<IssuerSpec>;
export type Certificate = Custom<CertificateSpec>;

const apiVersion = 'cert-manager.io/v1';

export function issuer(scope: Construct, metadata: Metadata, spec: IssuerSpec): Manifest<Issuer> {
  return custom(scope, { apiVersion, kind: 'Issuer' }, metadata, spec);
}

export function certificate(scope: Construct, metadata: Metadata, spec: CertificateSpec): Manifest<Certificate> {
  return custom(scope, { apiVersion, kind: 'Certificate' }, metadata, spec);
}

/** The annotation that has cert-manager fill an object's `caBundle` from a Certificate. */
export function injectCaFrom({ name, namespace }: { name: string; namespace?: string }): Record<string, string> {
  return { 'cert-manager.io/inject-ca-from': `${namespace}/${name}` };
}
