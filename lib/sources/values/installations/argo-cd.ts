import { textAt } from '../../../kube/fields';
import { isMap, valueAt, when } from '../../../kube/json';
import type { SourceDocument } from '../../../yaml/documents';
import {
  isKind,
  items,
  lastSegment,
  nameOf,
  part,
  stated,
  unseenValues,
  valuesIn,
  type Contents,
  type InstallationReader,
} from './installation';
import { withAssignments, type Assignment } from './set';

export const application: InstallationReader = (object) => {
  if (!isKind(object, 'argoproj.io', 'Application')) return [];
  return chartSources(object).map((source) => ({
    title: `Application ${nameOf(object)}`,
    where: source.locate([]),
    chart: ['chart', 'path', 'repoURL'].map((field) => lastSegment(textAt(source.value, field))).find(Boolean),
    release: stated(source, 'helm', 'releaseName') ?? stated(object, 'metadata', 'name'),
    namespace: stated(source, 'helm', 'namespace') ?? stated(object, 'spec', 'destination', 'namespace'),
    // For a folder, the revision is Git's.
    pin: isPackaged(source) ? stated(source, 'targetRevision') : undefined,
    read: () => contents(source),
  }));
};

/** Argo CD ignores `source` beside `sources`. A folder may hold a chart, if no source is sure to be one. */
function chartSources(object: SourceDocument): SourceDocument[] {
  const listed = items(object, 'spec', 'sources');
  const sources = listed.length > 0 ? listed : [part(object, 'spec', 'source')];
  const charts = sources.filter((source) => isPackaged(source) || isMap(valueAt(source.value, ['helm'])));
  return charts.length > 0 ? charts : sources.filter(({ value }) => textAt(value, 'path') !== undefined);
}

function isPackaged({ value }: SourceDocument): boolean {
  return Boolean(textAt(value, 'chart')) || textAt(value, 'repoURL')?.startsWith('oci://') === true;
}

function contents(source: SourceDocument): Contents {
  const helm = part(source, 'helm');
  const [object, text] = [part(helm, 'valuesObject'), part(helm, 'values')];
  const folder = `values.yaml of the folder ${textAt(source.value, 'path')}`;
  return {
    values: withAssignments(valuesIn(object.value ? object : text), items(helm, 'parameters').map(assignment)),
    unseen: [
      ...when(!isPackaged(source), unseenValues(part(source, 'path'), 'path', folder)),
      ...items(helm, 'valueFiles').map((file) => unseenValues(file, 'valueFiles', String(file.value))),
      ...items(helm, 'fileParameters').map((file) => ({
        where: file.locate([]),
        setting: 'fileParameters',
        message: `${textAt(file.value, 'path')} is not in the input, so ${textAt(file.value, 'name')} is left out. Set that key in another -f file.`,
      })),
      ...when(object.value && text.value, {
        where: text.locate([]),
        setting: 'values',
        message: 'is left out, as Argo CD ignores it beside valuesObject. Move there what should count.',
      }),
    ],
  };
}

export function assignment(parameter: SourceDocument): Assignment {
  const value = valueAt(parameter.value, ['value']) ?? '';
  return {
    key: textAt(parameter.value, 'name') ?? '',
    text: typeof value === 'string' ? value : JSON.stringify(value),
    asText: valueAt(parameter.value, ['forceString']) === true,
    where: parameter.locate([]),
  };
}
