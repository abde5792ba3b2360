/** Argo CD's ApplicationSet. */
import type { Problem } from '../../../kube/errors';
import { entriesAt, textAt } from '../../../kube/fields';
import { deepCopy, isMap, valueAt } from '../../../kube/json';
import { parseDocuments, SourceDocument } from '../../../yaml/documents';
import { objectsIn, type SourceObject } from '../../../yaml/manifests';
import { items, part } from '../../values/installations/installation';
import { mergeValues } from '../../values/layers';
import type { OwnerKind } from '../expansion';
import { orBroken, OutOfReach } from '../failure';
import { generate } from './generators';
import { fillPlain, fillWithGo } from './template';

export const applicationSet: OwnerKind = {
  prunes: ({ spec }) => !/^create-(only|update)$/.test(textAt(spec, 'syncPolicy', 'applicationsSync') ?? ''),

  async expand({ json, locate }, context) {
    const spec = part(new SourceDocument(json, locate), 'spec');
    const template = part(spec, 'template');
    const isGo = valueAt(spec.value, ['goTemplate']) === true;
    const fill = isGo ? fillWithGo(context) : fillPlain;
    const fixed = {
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'Application',
      metadata: { namespace: json.metadata.namespace },
    };
    const objects: SourceObject[] = [];
    const omitted: Problem[] = [];
    for (const generator of items(spec, 'generators')) {
      const where = generator.locate([]);
      const own = entriesAt(generator.value).map(([, settings]) => withoutBlanks(valueAt(settings, ['template'])));
      const merged = [template.value, ...own].filter(isMap).reduce(mergeValues, {});
      try {
        const parameters = await generate(generator.value, { context, fill, isGo, where });
        for (const filled of await fill([merged, textAt(spec.value, 'templatePatch') ?? ''], parameters)) {
          const patch = orBroken(() => parseDocuments(textAt(filled, '1') ?? '', () => spec.locate(['templatePatch'])));
          const application = [valueAt(filled, [0]), patch[0]?.value, deepCopy(fixed)]
            .filter(isMap)
            .reduce(mergeValues, {});
          objects.push(...orBroken(() => objectsIn([new SourceDocument(application, template.locate)])));
        }
      } catch (error) {
        if (!(error instanceof OutOfReach)) throw error;
        omitted.push({ where, message: error.message });
      }
    }
    return { objects, omitted };
  },
};

/** A generator's template must state the required fields, and leaves them empty to take the set's. */
function withoutBlanks(value: unknown): unknown {
  if (!isMap(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => (item === '' ? [] : [[key, withoutBlanks(item)]])),
  );
}
