/** Finds what must not be committed. It gives places only, so that no message can repeat a secret. */
import { isConstant } from '../../kube/constants';
import { valueAt } from '../../kube/json';
import { noted } from '../../kube/notes';
import type { KubeObject } from '../../kube/object';
import { claimOf, holdsPassword, holdsPrivateKey, visitScalars } from '../../kube/secrets';
import { isCiphertext, isEncrypted } from '../../kube/sops';
import type { Inventory, Surroundings } from './inventory';
import type { FieldPath, Severity } from './rule';
import { shared } from './shared';

interface Place {
  readonly object: KubeObject;
  readonly path: FieldPath;
}

interface Sight {
  readonly list: 'keys' | 'passwords';
  readonly path: FieldPath;
  /** It may be only the name of a Secret. */
  readonly mayName?: boolean;
}

/** Kinds that hold names and schemas only, and are most of a large cluster. */
const SKIPPED = new Set(['CustomResourceDefinition', 'ClusterRole', 'ClusterRoleBinding', 'Role', 'RoleBinding']);

/** Synthesis stops before it writes a secret. Other input may be there already, or never be committed. */
export function severityOfLeak({ facts, alone }: Surroundings): Severity {
  return facts && !alone ? 'error' : 'warning';
}

export const secretsOf = shared(({ all }: Inventory) => {
  const found: Record<Sight['list'], Place[]> = { keys: [], passwords: [] };
  const secretNames = new Set(all.objects.filter(({ kind }) => kind === 'Secret').map(({ metadata }) => metadata.name));

  const harmless = new Set<unknown>();

  for (const object of all.objects) {
    if (SKIPPED.has(object.kind)) continue;
    for (const { list, path, mayName } of noted(object, 'secrets', () => sightsIn(object, harmless))) {
      if (!mayName || !secretNames.has(String(valueAt(object, path)))) found[list].push({ object, path });
    }
  }
  return found;
});

/** @param harmless Specs without a secret, and values that are none where nothing hints at one. Most recur often. */
function sightsIn(object: KubeObject, harmless: Set<unknown>): Sight[] {
  const sights: Sight[] = [];
  const recurs = isConstant(object.spec) && object.sops === undefined && object.kind !== 'SealedSecret';
  visitScalars(
    recurs && harmless.has(object.spec) ? { ...object, spec: undefined } : object,
    (scalar, context, path) => {
      const isBare = !context.data && !context.enclosed && !context.lead && claimOf(context.name) === undefined;
      if ((isBare && harmless.has(scalar)) || isSealed(object, path, scalar)) return;
      const isEncoded = context.data === 'own' && path[0] === 'data';
      const text = isEncoded ? Buffer.from(String(scalar), 'base64').toString('latin1') : String(scalar);
      if (holdsPrivateKey(text)) sights.push({ list: 'keys', path: [...path] });
      else if (holdsPassword(text, context))
        sights.push({ list: 'passwords', path: [...path], mayName: !context.data });
      else if (isBare) harmless.add(scalar);
    },
  );
  if (recurs && sights.length === 0) harmless.add(object.spec);
  return sights;
}

/** SOPS may have been told to encrypt only some fields, so the others are still read. */
function isSealed(object: KubeObject, path: FieldPath, scalar: string | number): boolean {
  if (object.kind === 'SealedSecret') return path[1] === 'encryptedData';
  return object.sops !== undefined && isEncrypted(object) && (path[0] === 'sops' || isCiphertext(scalar));
}
