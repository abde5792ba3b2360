/** Pieces of regular expressions for the names that Kubernetes accepts. None limits the whole length. */
export const DNS_LABEL = '[a-z0-9](?:[-a-z0-9]*[a-z0-9])?';
export const SUBDOMAIN = String.raw`${DNS_LABEL}(?:\.${DNS_LABEL})*`;
/** A label's value, and its key after the slash. */
export const LABEL_NAME = String.raw`[A-Za-z0-9](?:[-\w.]{0,61}[A-Za-z0-9])?`;
