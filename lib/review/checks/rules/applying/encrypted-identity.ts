import type { BuiltInRule } from '../../inventory';

export const encryptedIdentity: BuiltInRule = {
  id: 'encrypted-identity',
  severity: 'warning',
  reason: 'Nothing about an object can be checked or compared while its kind or its name is encrypted.',
  mend: "Encrypt only the values, as with sops --encrypted-regex '^(data|stringData)$'.",
  check: ({ unreadable }) =>
    unreadable.map((object) => ({ object, message: 'has its kind or its name encrypted, so it is not checked.' })),
};
