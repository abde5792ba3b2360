/**
 * What a secret looks like, for `check`, `diff`, `migrate` and error messages alike. What is `likely` one is reported,
 * and kept out of a program. What is only `possible` is hidden where we print it, and draws no finding.
 */
export { contextAt, contextOf, isGuarded, isSecret, OUTSIDE, type Context } from './context';
export { clearEntries, secretEntries, withoutStringData, type SecretEntry } from './data';
export { holdsPassword, holdsSecret, visitScalars } from './find';
export { HIDDEN, hideLines, mask, maskText } from './mask';
export { claimOf } from './names';
export { holdsPrivateKey } from './shapes';
