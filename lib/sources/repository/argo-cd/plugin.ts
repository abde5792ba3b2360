import { GroundworkError } from '../../../kube/errors';
import { entriesAt, listAt, textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import { parseDocuments } from '../../../yaml/documents';
import type { Found } from '../expansion';

const KIND = 'ConfigManagementPlugin';
const KUSTOMIZE = /^(?:(?:\/bin\/)?(?:ba)?sh -c )?kustomize build(?: \.| --enable-helm| --load-restrictor[ =]\w+)*$/;

/** Whether the repository defines a plugin as nothing but `kustomize build`, as many do to turn on `helmCharts`. */
export function isPlainKustomize(found: Found, name: string | undefined): boolean {
  const texts = found
    .ofType('/ConfigMap')
    .flatMap(({ json }) => entriesAt(json, 'data').map(([, text]) => String(text)));
  return texts
    .filter((text) => text.includes(KIND))
    .flatMap(documentsIn)
    .some((plugin) => {
      const words = ['command', 'args'].flatMap((key) => listAt(plugin, 'spec', 'generate', key));
      const isIt = textAt(plugin, 'kind') === KIND && textAt(plugin, 'metadata', 'name') === name;
      return isIt && !valueAt(plugin, ['spec', 'init']) && KUSTOMIZE.test(words.join(' ').trim());
    });
}

function documentsIn(text: string): unknown[] {
  try {
    return parseDocuments(text, KIND).map(({ value }) => value);
  } catch (error) {
    // A ConfigMap may hold any text.
    if (GroundworkError.is(error)) return [];
    throw error;
  }
}
