import { textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import { SourceDocument } from '../../../yaml/documents';
import { isKind, isNamed, part } from './installation';

export interface StoredReference {
  readonly kind: string;
  readonly name: string | undefined;
  readonly namespace: string | undefined;
  readonly key: string;
}

/** The text under a key of a ConfigMap or Secret of the input. Nothing if it is not there, or SOPS encrypted it. */
export function storedText(
  objects: readonly SourceDocument[],
  { kind, name, namespace, key }: StoredReference,
): SourceDocument | undefined {
  const holder = objects.findLast((object) => isKind(object, '', kind) && isNamed(object, name, namespace));
  if (!holder || valueAt(holder.value, ['sops']) !== undefined) return undefined;
  const plain = part(holder, kind === 'Secret' ? 'stringData' : 'data', key);
  if (typeof plain.value === 'string') return plain;
  const encoded = textAt(holder.value, 'data', key);
  if (encoded === undefined) return undefined;
  const where = `${holder.locate(['data', key])} (decoded)`;
  return new SourceDocument(Buffer.from(encoded, 'base64').toString(), () => where);
}
