import type { Construct } from 'constructs';
import type { Volume } from '../kube/k8s';
import { certificate, injectCaFrom, issuer } from './cert-manager';

/** The names of a chain's objects and Secrets. */
interface ChainNames {
  readonly selfSignedIssuer: string;
  /** The CA's Certificate and Secret. */
  readonly ca: string;
  readonly caIssuer: string;
  readonly certificate: string;
  readonly commonName: string;
  readonly secret: string;
}

interface ServingOptions {
  /** The name of the pod's volume. */
  readonly volume: string;
  readonly renewBefore: string;
  /** By default they derive from the Service's name. */
  readonly names?: ChainNames;
  /** Labels of the Issuers and Certificates. */
  readonly labels?: Record<string, string>;
}

/** What the server and its clients need of a certificate. */
export interface ServingCertificate {
  /** Holds `tls.crt` and `tls.key`. */
  readonly volume: Volume;
  /** The annotations that have cert-manager fill a client's `caBundle`. */
  readonly injectCa: Record<string, string>;
}

/** A self-signed CA, and a certificate from it for a Service. */
export function servingCertificate(
  scope: Construct,
  { name, namespace }: { name: string; namespace: string },
  { volume, renewBefore, labels, names = namesAfter(name) }: ServingOptions,
): ServingCertificate {
  issuer(scope, { name: names.selfSignedIssuer, namespace, labels }, { selfSigned: {} });
  certificate(
    scope,
    { name: names.ca, namespace, labels },
    {
      secretName: names.ca,
      commonName: names.ca,
      isCA: true,
      duration: '43800h',
      issuerRef: { name: names.selfSignedIssuer },
    },
  );
  issuer(scope, { name: names.caIssuer, namespace, labels }, { ca: { secretName: names.ca } });
  const serving = certificate(
    scope,
    { name: names.certificate, namespace, labels },
    {
      secretName: names.secret,
      commonName: names.commonName,
      dnsNames: [name, `${name}.${namespace}.svc`],
      duration: '8760h',
      renewBefore,
      issuerRef: { name: names.caIssuer },
    },
  );
  return {
    volume: { name: volume, secret: { secretName: names.secret, defaultMode: 0o400 } },
    injectCa: injectCaFrom(serving),
  };
}

function namesAfter(service: string): ChainNames {
  return {
    selfSignedIssuer: `${service}-selfsigned`,
    ca: `${service}-ca`,
    caIssuer: `${service}-ca`,
    certificate: service,
    commonName: service,
    secret: `${service}-cert`,
  };
}
