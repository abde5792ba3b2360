import { createHash } from 'node:crypto';
import type { Problem } from '../../../kube/errors';
import { textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import type { SourceDocument } from '../../../yaml/documents';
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
  valuesIn,
  type Contents,
  type Installation,
  type InstallationReader,
  type Stated,
} from './installation';
import { withAssignments, type Assignment } from './set';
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

function defaultRelease(object: SourceDocument): Stated | undefined {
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
  const values: SourceDocument[] = [];
  const assignments: Assignment[] = [];
  const unseen = [...items(source, 'valuesFiles'), part(source, 'valuesFile')]
    .filter(({ value }) => typeof value === 'string')
    .map((file) => unseenValues(file, 'valuesFiles', `the chart's file ${String(file.value)}`));

  for (const reference of items(object, 'spec', 'valuesFrom')) {
    const field = (name: string): string | undefined => textAt(reference.value, name);
    const [kind = '', name, key = 'values.yaml', target] = ['kind', 'name', 'valuesKey', 'targetPath'].map(field);
    const text = storedText(others, { kind, name, key, namespace: namespaceOf(object) });
    if (!text) {
      const message = `${key} of ${kind} ${name} is not in the input, or is encrypted, so ${target ? `${target} is` : 'its values are'} left out. Pass that ${kind} with another -f.`;
      unseen.push({ where: reference.locate([]), setting: 'valuesFrom', message });
    } else if (target) assignments.push(assignment(target, text, valueAt(reference.value, ['literal']) === true));
    else values.push(...valuesIn(text));
  }
  values.push(...valuesIn(part(object, 'spec', 'values')));
  return { values: withAssignments(values, assignments), unseen: [...unseen, ...laterChanges(object)] };
}

/** Quotes around the text keep it from being read as a number or a switch. */
function assignment(key: string, field: SourceDocument, isLiteral: boolean): Assignment {
  const text = String(field.value);
  if (isLiteral) return { key, text: text.replace(/[\\{]/g, '\\$&'), asText: true, where: field.locate([]) };
  const quoted = /^(["'])(.*)\1$/s.exec(text)?.[2];
  return { key, text: quoted ?? text, asText: quoted !== undefined, where: field.locate([]) };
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
