/** Secrets that their own form gives away, under any name. */
import { isLiteral, looksGenerated, type Secrecy, type Span } from './values';

/** The secret is the pattern's first group, or else all that it matches. Text without the hint is spared the pattern. */
type Shape = readonly [hint: RegExp, pattern: RegExp, secrecy: (secret: string) => Secrecy | undefined];

const likely = (secret: string): Secrecy => (isLiteral(secret.replace(/^["']|["']$/g, '')) ? 'likely' : 'possible');
const possible = (): Secrecy => 'possible';
const ifGenerated = (secret: string): Secrecy | undefined => (looksGenerated(secret) ? 'possible' : undefined);

const ifHoldsId = (path: string): Secrecy | undefined =>
  path.split(/\W/).some((word) => word.length >= 20 || looksGenerated(word)) ? 'possible' : undefined;

/** One word of a shell command. */
const WORD = String.raw`("[^"\n]*"|'[^'\n]*'|[^\s-]\S*)`;
const AT = /@/;
const FLAG = /(?<!\S)-/;
const option = (programs: string, flag: string): Shape => [
  FLAG,
  new RegExp(String.raw`\b(?:${programs})\b[^\n|;&]{0,200}? ${flag}${WORD}`, 'dg'),
  likely,
];

const SHAPES: readonly Shape[] = [
  [
    /-----BEGIN /,
    /-----BEGIN [A-Z ]*(?:PRIVATE KEY|AGE ENCRYPTED|PGP MESSAGE|Static key)[^]*?(?:-----END [\w ]*-----|$)/dg,
    possible,
  ],
  [/ENC\[/, /ENC\[AES256_GCM,[^[\]]*\]/dg, possible],
  // The password of a URL, and of an address without a scheme, as database drivers take it.
  [AT, /:\/\/[^\s/:]{0,128}:(?!\d+[/"',])([^\s"]{1,256})@(?!sha\d+:)/dg, likely],
  [
    AT,
    /(?<![\w./:-])[\w.-]{1,64}:(?!\/\/)([^\s"]{1,256})@(?=(?:tcp6?|unix)?\(|\/|(?!sha\d+:)[\w.-]+(?::\d|\/))/dg,
    likely,
  ],
  [/jdbc:oracle/, /\bjdbc:oracle:\w+:\w+\/(\S{1,256})@/dg, likely],
  [AT, /(?<=\w:|:\/\/)([^\s"/:@]{8,256})@(?!sha\d+:)/dg, ifGenerated],
  [AT, /(?<![\w./:-])[\w.-]{1,64}:(?!\/\/)([^\s"@/]{1,256})@[\w-]+(?![\w.:-])/dg, possible],
  // The lines of .pgpass, and of PgBouncer's list of users.
  [/:[\d*]+:/, /^[\w.*-]+:(?:\d{4,5}|\*):[\w*-]+:[\w*-]+:(\S+)$/dgm, likely],
  [/" "/, /^"[\w.-]+" "(.+)"$/dgm, possible],
  [/password-stdin|chpasswd/, /\b(?:echo|printf) (?:-n )?(\S+) *\|[^\n|]{0,200}(?:password-stdin|chpasswd)/dg, likely],
  [/identified /i, /\bIDENTIFIED (?:WITH \S+ )?(?:BY|AS) (?:PASSWORD )?('(?:[^']|'')*'|\S+)/dgi, likely],
  [
    /Bearer |Basic /,
    /\b(?:Bearer|Basic) ([\w.~+/=-]{8,})/dg,
    (secret) => (/^[A-Za-z][a-z.-]*$/.test(secret) ? undefined : 'likely'),
  ],
  // A user of Redis.
  [/user \S+ on/, /\buser \S+ on\b[^\n>]{0,200}>(\S+)/dg, likely],
  option('mysql\\w*|mariadb[\\w-]*', '-p'),
  option('sshpass|mongo(?:sh|dump|restore)?|(?:docker|podman|registry) login', '-p ?'),
  option('(?:redis|valkey)-cli', '-a '),
  option('ldap\\w+', '-w '),
  option('curl', `(?:-u|--user)[ =]["']?[^\\s:]*:`),
  [
    FLAG,
    /(?<!\S)(?:-u|--(?:\w+-)?user(?:name)?)["']?(?:[ =]|,\s*|\r?\n\s*- +)["']?[\w.@-]+:(?!\d+\b)([^\s"',]+)/dg,
    possible,
  ],
  [FLAG, /(?<!\S)-[apPw] ?["']?(?![\w.-]*=\S)([^\s"']{8,})/dg, ifGenerated],
  // Tokens that their issuers mark, and hashes of passwords.
  [
    /gh._|_pat_|pat-|xox|_live_|hvs\.|AGE-/,
    /\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_|hvs\.|AGE-SECRET-KEY-1)[\w-]{16,}/dg,
    likely,
  ],
  [/\.eyJ/, /\beyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]+/dg, likely],
  [/hooks/, /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{20,})/dg, ifGenerated],
  // Whoever knows the address of a webhook can post to it.
  [/hook|\/bot\d/i, /\bhttps?:\/\/(?=[^\s"']{0,200}?(?:hook|\/bot\d))[^\s"'/]+\/([^\s"']{8,})/dgi, ifHoldsId],
  [/\$\w+\$/, /\$(?:2[abxy]|apr1|argon2\w*|[156y])\$[\w$./+=,]{16,}/dg, possible],
];

/** Most text has no hint at all. */
const ANY_HINT = new RegExp([...new Set(SHAPES.map(([hint]) => hint.source))].join('|'), 'i');

export function shapedSecrets(text: string): Span[] {
  if (!ANY_HINT.test(text)) return [];
  const spans: Span[] = [];
  for (const [hint, pattern, secrecyOf] of SHAPES) {
    // matchAll copies its pattern, which takes longer than searching a short text.
    if (!hint.test(text) || text.search(pattern) < 0) continue;
    for (const match of text.matchAll(pattern)) {
      const [start = 0, end = 0] = match.indices?.at(-1) ?? [];
      const secrecy = secrecyOf(text.slice(start, end));
      if (secrecy) spans.push({ start, end, secrecy });
    }
  }
  return spans;
}

/** A header that key material follows, and not a script's search for one. */
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n)+[A-Za-z0-9+/]{4}/;
/** `-----BEGIN` and what follows, in base64. */
const ENCODED_PEM = /LS0tLS1CRUdJTi[\w+/=]+/g;

export function holdsPrivateKey(text: string): boolean {
  if (text.length <= 30) return false;
  const decoded = (text.match(ENCODED_PEM) ?? []).map((pem) => Buffer.from(pem, 'base64').toString('latin1'));
  return [text, ...decoded].some((one) => PRIVATE_KEY.test(one));
}
