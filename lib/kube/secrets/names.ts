import { isLiteral, isSwitch, looksGenerated, namesCertificate, type Secrecy } from './values';

/**
 * What the name of a key, a variable or a flag says of its value: that it is a `credential` (`DB_PW`), is `related` to
 * one (`auth`), is a `key` of some sort, or is a `reference` that says where one is or how it is used (`tokenFile`).
 */
export type Claim = 'credential' | 'related' | 'key' | 'reference';

/** These read a name as lower-case words with a space between them. */
const CREDENTIAL = new RegExp(
  `(?:${[
    'pass ?(?:word|wd|phrase|code)|pwd|pw|token|masterauth|psk',
    '(?<!by|com|sur|(?:proxy|cgi|wsgi|grpc|memcached|ask|first|second|single|multi) ?)pass',
    '(?:client|api|app|jwt|cookie|session|shared|consumer|hmac|signing) ?secret',
    '(?:api|app|access|account|private|secret|encryption|signing|licen[cs]e|master|shared|auth|hmac) ?key(?: base)?',
  ].join('|')})(?: \\d+| b(?:ase)? ?64| plain(?:text)?| value)?$`,
);
const RELATED =
  /pass ?(?:word|wd|phrase)|secret|token|credential|\bcreds\b|\b(?:pw|pwd|pass)\b.|(?:auth|authorization|dsn|\bsig|\bpin|community|salt|pepper|cookie|encrypted data|key data|secure ?json ?data|secure ?settings|(?:webhook|slack|discord|teams)(?: api)? ?(?:url|uri|address)s?|dockercfg|dockerconfigjson)$|\w ?keys?(?: \d+)?$/;
const REFERENCE =
  /(?:name|namespace|\bref|file|path|\bdir|mode|\bttl|second|\btype|length|timeout|interval|selector|\benabled|policy|method|algorithm|\bsize)s?$|\b(?:existing|checksum)\b|pull secrets?$|\b(?:topology|label|annotation|taint|public|cache|sort|primary|map|node|host) ?keys?$|proxy pass$/;

const claims = new Map<string, Claim | undefined>();

export function claimOf(name: string): Claim | undefined {
  if (!claims.has(name)) claims.set(name, readName(name));
  return claims.get(name);
}

/** The name that the target of a JSON patch goes by. What may be a Secret's data is hidden under any key. */
export function nameAt(pointer: string): string {
  const names = pointer.split('/').filter((name) => !/^(?:\d*|-|value)$/.test(name));
  const last = names.at(-1) ?? '';
  const isGuarded = (name: string): boolean => ['credential', 'related'].includes(claimOf(name) ?? '');
  if (isGuarded(last)) return last;
  // A patch of a variable does not say which one it is, so the look of its value decides.
  if (last === 'env' && pointer.endsWith('/value')) return 'key';
  const mayBeSecret = /^\/(?:data|stringData)(?:\/|$)/.test(pointer);
  return mayBeSecret || (claimOf(last) !== 'reference' && names.some(isGuarded)) ? 'secret' : last;
}

function readName(name: string): Claim | undefined {
  // Mostly the name of an entry of a Secret, where `SECRET_KEY` is a key itself.
  if (/(?:[sS]ecretKey|-secret-key)$/.test(name) && !/existing/i.test(name)) return 'related';
  const words = name
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|(?<=[A-Za-z])(?=\d)/g, ' ')
    .replace(/[^A-Za-z\d]+/g, ' ')
    .trim()
    .toLowerCase();
  if (REFERENCE.test(words)) return 'reference';
  if (CREDENTIAL.test(words)) return 'credential';
  if (/^keys?$/.test(words)) return 'key';
  return RELATED.test(words) ? 'related' : undefined;
}

/** How secret a value is, going by its name. Where the name leaves it open, the look of the value decides. */
export function secrecyUnder(name: string, value: string): Secrecy | undefined {
  const claim = claimOf(name);
  if (claim === undefined || claim === 'reference' || isSwitch(value)) return undefined;
  if (claim === 'key') return looksGenerated(value) ? 'possible' : undefined;
  const certain = claim === 'credential' ? !namesCertificate(value) : looksGenerated(value);
  return certain && isLiteral(value) ? 'likely' : 'possible';
}
