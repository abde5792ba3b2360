import * as z from 'zod';
import { props as p } from '../../kit';
import { versions } from './versions';

/** The programs also take `1.2` and `TLS 1.2`. Each reaches them as written, since another spelling would restart them. */
const tlsVersion = p.text('"TLS10", "TLS11", "TLS12" or "TLS13"', /^(TLS1|(TLS )?1\.)[0-3]$/);

const CIPHERS = [
  'AES_128_CBC_SHA',
  'AES_256_CBC_SHA',
  'AES_128_GCM_SHA256',
  'AES_256_GCM_SHA384',
  'CHACHA20_POLY1305_SHA256',
] as const;

/** The suites that the databases' start script can translate for OpenSSL. It stops at any other. */
const cipherSuite = z.enum([
  'TLS_AES_128_GCM_SHA256',
  'TLS_AES_256_GCM_SHA384',
  'TLS_CHACHA20_POLY1305_SHA256',
  ...CIPHERS.map((cipher) => `TLS_ECDHE_ECDSA_WITH_${cipher}` as const),
  ...CIPHERS.map((cipher) => `TLS_ECDHE_RSA_WITH_${cipher}` as const),
]);

export const ownSecret = p.group({
  /** A Secret of yours in the same namespace, with the PEM keys `cacert`, `cert` and `key`. */
  secretName: p.dnsName,
});

export const tlsOptions = p
  .group({
    /** The oldest version that the databases and the HTTPS endpoints accept, from `TLS10` to `TLS13`. */
    minVersion: versions.needs('tlsLimits', tlsVersion.optional()),
    /** The newest version that they accept. */
    maxVersion: versions.needs('tlsLimits', tlsVersion.optional()),
    /** The cipher suites that they accept. By default those of the programs. */
    cipherSuites: versions.needs('tlsLimits', z.array(cipherSuite).default([])),
    /** How often the controller checks `kube-ovn-tls`, and renews it once half its life is over. `0` is never. */
    rotationInterval: versions.needs('tlsRotation', z.union([p.duration, z.literal('')]).default('8760h')),
  })
  .superRefine(({ minVersion, maxVersion }, context) => {
    const minor = (version: string): number => Number(version.at(-1));
    if (!minVersion || !maxVersion || minor(minVersion) <= minor(maxVersion)) return;
    const message = `${minVersion} is above the maximum, ${maxVersion}. Lower it, or raise the maximum.`;
    context.addIssue({ code: 'custom', path: ['minVersion'], message });
  });
