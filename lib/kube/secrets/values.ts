/** What the look of a value says, whatever it is called. */

export type Secrecy = 'likely' | 'possible';

/** A part of a text that is, or may be, a secret. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly secrecy: Secrecy;
}

/** What stands where a secret could have stood. */
const STAND_INS = [
  /^(?:null|nil|none|yes|no|on|off|~|\d|[*x.]+|required|optional|enabled|disabled|\W*)$/i,
  // A variable, a template or a placeholder.
  /\$[{(]|\{\{|\{%|%[{(]|^\\?\$[\w.:@-]+(?:$|[\s{/\\"'])|^%\w+%?$|^<.*>$|^\{\w*\}$|^__\w+__$|^@\w+@$|^`/,
  /^(?:[a-z]+[-_])*placeholder(?:[-_][a-z\d]+)*$/i,
  // A pointer to a store, or something that is encrypted already.
  /^(?:ENC[[(]|(?:vault|file|env|secret|op|https?|arn):|ref\+|os\.environ|process\.env)/,
  // A YAML tag that looks the value up, such as `!env_var KEY`.
  /^!\w+ +\S/,
  // Code.
  /^[A-Za-z_][\w.]*[([](?:$|[\w"')$])/,
];
const PATH = /^[.~]{0,2}\/[\w./-]*$/;
/** A word that mixes letters and digits. */
const MIXED = /^(?=.*\d)(?=.*[A-Za-z])/;

export function isSwitch(value: string): boolean {
  return /^(?:true|false|)$/i.test(value);
}

/** Whether a value is the thing itself, and not a variable, a placeholder or a path. */
export function isLiteral(value: string): boolean {
  return !STAND_INS.some((pattern) => pattern.test(value)) && (!PATH.test(value) || looksGenerated(value));
}

/** Whether a value reads like a password, and not like a name, a path or a sentence. */
export function looksGenerated(value: string): boolean {
  if (value.length < 8 || /\s|:\/\//.test(value)) return false;
  // A name of several words may end in a short hash.
  const shortest = /^[a-z\d]*(?:[-./][a-z\d]*)+$/.test(value) ? 16 : 8;
  const words = value.split(/[-_./:,]/);
  return words.some((word) => word.length >= shortest && MIXED.test(word));
}

/** Whether a value is the name of a Secret with a certificate, as after `clientSecret`. */
export function namesCertificate(value: string): boolean {
  return /^[a-z\d.-]+-(?:tls|certs?|ca)$/.test(value);
}
