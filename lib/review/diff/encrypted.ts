import type { KubeObject } from '../../kube/object';
import { visitScalars } from '../../kube/secrets';
import { compareFields, type FieldChange } from './fields';

/** The fields of SOPS's envelope that name a key: of age, PGP, AWS, Google Cloud, Azure and Vault. */
const RECIPIENT = /^(recipient|fp|arn|resource_id|name|key_name)$/;

/**
 * The changes to an object that SOPS has encrypted. Its envelope is mostly ciphertext and changes with every edit, so
 * of that only the recipients are told; or, if nothing else differs, that it changed.
 */
export function withoutEnvelope(fields: readonly FieldChange[], before: KubeObject, after: KubeObject): FieldChange[] {
  const changes = [
    ...fields.filter(({ path }) => path[0] !== 'sops'),
    ...compareFields({ sops: { recipients: recipientsOf(before) } }, { sops: { recipients: recipientsOf(after) } }),
  ];
  if (changes.length > 0 || fields.length === 0) return changes;
  return [{ path: ['sops'], before: before.sops, after: after.sops, secret: true }];
}

function recipientsOf({ sops }: KubeObject): string[] {
  const recipients: string[] = [];
  visitScalars(sops, (value, { name }) => {
    if (RECIPIENT.test(name)) recipients.push(String(value));
  });
  return recipients;
}
