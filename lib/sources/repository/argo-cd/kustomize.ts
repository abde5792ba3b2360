/** A source of an Application that is a kustomization. */
import { entriesAt, listAt, textAt } from '../../../kube/fields';
import { unlessEmpty, valueAt, type JsonMap } from '../../../kube/json';
import { SourceDocument } from '../../../yaml/documents';
import { items, part } from '../../values/installations/installation';
import type { Context, Expansion } from '../expansion';
import type { Buildable } from '../kustomize/build';
import { edited } from '../kustomize/edit';
import { buildWithCharts } from '../kustomize/helm-charts';
import { resolveIn } from '../tree';
import type { Source } from './source';

export function kustomizeSource(
  { owner, settings }: Source,
  context: Context,
  buildable: Buildable,
): Promise<Expansion> {
  const { tree, folder, kustomization } = buildable;
  const options = part(settings, 'kustomize');
  const text = (key: string): string | undefined => textAt(options.value, key) || undefined;
  const isOn = (key: string): boolean => valueAt(options.value, [key]) === true;
  const labels = valueAt(options.value, ['commonLabels']);
  const label = {
    pairs: labels,
    includeSelectors: !isOn('labelWithoutSelector'),
    includeTemplates: isOn('labelIncludeTemplates'),
  };
  const annotations = [kustomization, options].flatMap(({ value }) => entriesAt(value, 'commonAnnotations'));
  const replicas = [kustomization, options]
    .flatMap(({ value }) => listAt(value, 'replicas'))
    .map((one) => ({ name: textAt(one, 'name'), count: Number(valueAt(one, ['count'])) }));
  const isWanted = (component: SourceDocument): boolean =>
    !isOn('ignoreMissingComponents') ||
    tree.at(resolveIn(folder, String(component.value), component.locate([]))) !== undefined;
  const changed = edited(kustomization, {
    set: {
      namespace: text('namespace'),
      namePrefix: text('namePrefix'),
      nameSuffix: text('nameSuffix'),
      commonAnnotations: unlessEmpty(Object.fromEntries(annotations)),
      replicas: unlessEmpty(replicas),
    },
    add: {
      patches: items(options, 'patches'),
      components: items(options, 'components').filter(isWanted),
      labels: labels ? [new SourceDocument(label, options.locate)] : [],
    },
    images: listAt(options.value, 'images').map((image) => imageOf(String(image))),
  });
  const isPlugin = valueAt(settings.value, ['plugin']) !== undefined;
  return buildWithCharts(context, owner, { ...buildable, kustomization: changed }, isPlugin);
}

/** `name=new-name:tag`, as `kustomize edit set image` takes it. */
function imageOf(text: string): JsonMap {
  const [, name, repository, newTag, digest] = /^(?:([^=]*)=)?(.*?)(?::([^:/@]*))?(?:@(.*))?$/.exec(text) ?? [];
  return { name: name ?? repository, newName: name && repository, newTag, digest };
}
