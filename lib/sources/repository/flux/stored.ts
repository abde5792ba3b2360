/** The ConfigMaps and Secrets from which Flux takes variables and values. Nothing is decrypted. */
import { keysMadeBy, secretMadeBy } from '../../../kube/ecosystem/secret-makers';
import { entriesAt, textAt } from '../../../kube/fields';
import { isEncrypted } from '../../../kube/sops';
import type { Found } from '../expansion';

export interface Stored {
  /** Each key's text, or null where only the cluster knows it. */
  readonly entries: readonly (readonly [key: string, text: string | null])[];
  /** It may have any other key too. */
  readonly isOpen: boolean;
}

/** Nothing if no object is it or makes it. */
export function storedIn(found: Found, kind: string, name: string, namespace: string | undefined): Stored | undefined {
  const json = found.find(`/${kind}`, name, namespace)?.json;
  if (json) {
    const decoded = (value: unknown): string => Buffer.from(String(value), 'base64').toString();
    const entries = [
      ...entriesAt(json, 'data').map(
        ([key, value]) => [key, kind === 'Secret' ? decoded(value) : String(value)] as const,
      ),
      ...entriesAt(json, 'stringData').map(([key, value]) => [key, String(value)] as const),
    ];
    const isHidden = (text: string): boolean =>
      (kind === 'Secret' && isEncrypted(json)) || text.includes('ENC[AES256_GCM,');
    return { entries: entries.map(([key, text]) => [key, isHidden(text) ? null : text]), isOpen: false };
  }
  const maker = found.objects.find(({ json: object }) => {
    const made = kind === 'Secret' ? secretMadeBy(object) : undefined;
    return made?.name === name && made.namespace === namespace;
  })?.json;
  if (!maker) return undefined;
  const template = entriesAt(maker, 'spec', 'target', 'template', 'data').map(([key]) => key);
  const replaces = template.length > 0 && textAt(maker, 'spec', 'target', 'template', 'mergePolicy') !== 'Merge';
  const keys = replaces ? template : keysMadeBy(maker);
  return { entries: (keys ?? []).map((key) => [key, null]), isOpen: !keys };
}
