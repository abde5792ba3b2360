import { textAt } from '../../kube/fields';
import { isMap } from '../../kube/json';
import type { Finding } from './rule';
import { requiredField } from './rules/schema/required-field';

/** The finding for a caller's value that does not say which object it is. No rule could look at it. */
export function missingIdentity(value: unknown): Finding | undefined {
  const apiVersion = textAt(value, 'apiVersion') ?? '';
  const kind = textAt(value, 'kind') ?? '';
  const name = textAt(value, 'metadata', 'name') ?? '';
  const isNamed = name || textAt(value, 'metadata', 'generateName');
  if (apiVersion && kind && isNamed) return undefined;
  const { id, severity, reason, mend } = requiredField;
  const path = !apiVersion ? ['apiVersion'] : !kind ? ['kind'] : ['metadata', 'name'];
  const metadata = { name, namespace: textAt(value, 'metadata', 'namespace') };
  const object = { ...(isMap(value) && value), apiVersion, kind, metadata };
  return { rule: id, severity, object, path, message: 'is missing, or is not text.', reason, mend };
}
