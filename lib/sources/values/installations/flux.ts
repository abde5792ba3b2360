import { createHash } from 'node:crypto';
import type { Problem } from '../../../kube/errors';
import { textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import type { SourceDocument } from '../../../yaml/documents';
import { helmReleaseValues } from './flux-values';
import {
  isKind,
  isNamed,
  items,
  lastSegment,
  nameOf,
  namespaceOf,
  part,
  stated,
  unseenValues,
  type Contents,
  type Installation,
  type InstallationReader,
  type Stated,
} from './installation';
import { storedText } from './stored';

const LONGEST_RELEASE = 53;

export const helmRelease: InstallationReader = (object, others) => {
  if (!isKind(object, 'helm.toolkit.fluxcd.io', 'HelmRelease')) return [];
  const source = chartSource(object, others);
  return [
    {
      title: `HelmRelease ${nameOf(object)}`,
      where: object.locate([]),
      ...chartIn(source),
      release: stated(object, 'spec', 'releaseName') ?? defaultRelease(object),
      namespace: stated(object, 'spec', 'targetNamespace') ?? stated(object, 'metadata', 'namespace'),
      read: () => contents(object, source, others),
    },
  ];
};

export function defaultRelease(object: SourceDocument): Stated | undefined {
  const name = stated(object, 'metadata', 'name');
  if (!name) return undefined;
  const whole = [stated(object, 'spec', 'targetNamespace')?.text, name.text].filter(Boolean).join('-');
  const digest = createHash('sha256').update(whole).digest('hex');
  return { ...name, text: whole.length > LONGEST_RELEASE ? `${whole.slice(0, 40)}-${digest.slice(0, 12)}` : whole };
}

/** The spec that names the chart: the release's own, or that of the OCIRepository or HelmChart which it refers to. */
function chartSource(object: SourceDocument, others: readonly SourceDocument[]): SourceDocument {
  const reference = (field: string): string | undefined => textAt(object.value, 'spec', 'chartRef', field);
  const source = others.findLast(
    (other) =>
      isKind(other, 'source.toolkit.fluxcd.io', reference('kind') ?? '') &&
      isNamed(other, reference('name'), reference('namespace') ?? namespaceOf(object)),
  );
  return source ? part(source, 'spec') : part(object, 'spec', 'chart', 'spec');
}

function chartIn(source: SourceDocument): Pick<Installation, 'chart' | 'pin'> {
  const chart = lastSegment(textAt(source.value, 'chart') ?? textAt(source.value, 'url'));
  // Flux ignores the version of a chart that comes from a folder.
  if (['GitRepository', 'Bucket'].includes(textAt(source.value, 'sourceRef', 'kind') ?? '')) return { chart };
  return { chart, pin: stated(source, 'version') ?? stated(source, 'ref', 'semver') ?? stated(source, 'ref', 'tag') };
}

function contents(object: SourceDocument, source: SourceDocument, others: readonly SourceDocument[]): Contents {
  const unseen = [...items(source, 'valuesFiles'), part(source, 'valuesFile')]
    .filter(({ value }) => typeof value === 'string')
    .map((file) => unseenValues(file, 'valuesFiles', `the chart's file ${String(file.value)}`));

  const values = helmReleaseValues(object, (stored, reference) => {
    const text = storedText(others, stored);
    if (text) return text;
    const { key, kind, name } = stored;
    const target = textAt(reference.value, 'targetPath');
    const message = `${key} of ${kind} ${name} is not in the input, or is encrypted, so ${target ? `${target} is` : 'its values are'} left out. Pass that ${kind} with another -f.`;
    unseen.push({ where: reference.locate([]), setting: 'valuesFrom', message });
    return undefined;
  });
  return { values: [values], unseen: [...unseen, ...laterChanges(object)] };
}

function laterChanges(object: SourceDocument): Problem[] {
  return ['postRenderers', 'commonMetadata']
    .filter((field) => Object.keys(valueAt(object.value, ['spec', field]) ?? {}).length > 0)
    .map((field) => ({
      where: object.locate(['spec', field]),
      setting: field,
      message:
        "is not applied, so the objects lack these changes. Make them in the program, with a prop or with an object's addJsonPatch().",
    }));
}
