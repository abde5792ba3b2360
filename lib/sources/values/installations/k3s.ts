/** The objects of the Helm controller that k3s and RKE2 have built in. */
import type { Problem } from '../../../kube/errors';
import { entriesAt, textAt } from '../../../kube/fields';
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
  valuesIn,
  type Contents,
  type Installation,
  type InstallationReader,
} from './installation';
import { withAssignments, type Assignment } from './set';
import { storedText } from './stored';

const GROUP = 'helm.cattle.io';
const ARCHIVE = /^(.+?)-(v?\d+\.\d+\.\d+.*)\.tgz$/;

export const helmChart: InstallationReader = (object, others) => {
  const twin = (kind: string): SourceDocument | undefined =>
    others.findLast((other) => isKind(other, GROUP, kind) && isNamed(other, nameOf(object), namespaceOf(object)));
  if (isKind(object, GROUP, 'HelmChart')) return [installation(object, twin('HelmChartConfig'), others)];
  const isAlone = isKind(object, GROUP, 'HelmChartConfig') && !twin('HelmChart');
  return isAlone ? [installation(object, undefined, others)] : [];
};

function installation(
  object: SourceDocument,
  config: SourceDocument | undefined,
  others: readonly SourceDocument[],
): Installation {
  const reference = stated(object, 'spec', 'chart');
  const file = lastSegment(reference?.text);
  const [, chart = file, version] = ARCHIVE.exec(file ?? '') ?? [];
  return {
    title: `${textAt(object.value, 'kind')} ${nameOf(object)}`,
    where: object.locate([]),
    chart,
    release: stated(object, 'metadata', 'name'),
    namespace: stated(object, 'spec', 'targetNamespace') ?? stated(object, 'metadata', 'namespace'),
    pin: reference && version ? { ...reference, text: version } : stated(object, 'spec', 'version'),
    read: () => contents(object, config, others),
  };
}

function contents(
  object: SourceDocument,
  config: SourceDocument | undefined,
  others: readonly SourceDocument[],
): Contents {
  const values: SourceDocument[] = [];
  const unseen: Problem[] = [];
  if (isKind(object, GROUP, 'HelmChartConfig')) {
    const message = `the HelmChart ${nameOf(object)} that this adds to is not in the input, so its values and its packaged chart's own defaults are left out. Pass it with another -f, and compare the result with the cluster.`;
    unseen.push({ where: object.locate([]), setting: 'HelmChartConfig', message });
  }
  for (const holder of config ? [object, config] : [object]) {
    values.push(...['valuesContent', 'values'].flatMap((field) => valuesIn(part(holder, 'spec', field))));
    for (const secret of items(holder, 'spec', 'valuesSecrets')) {
      const name = textAt(secret.value, 'name');
      for (const key of items(secret, 'keys').map(({ value }) => String(value))) {
        const text = storedText(others, { kind: 'Secret', name, key, namespace: namespaceOf(holder) });
        const message = `${key} of Secret ${name} is not in the input, or is encrypted, so its values are left out. Pass that Secret with another -f.`;
        if (text) values.push(...valuesIn(text));
        else unseen.push({ where: secret.locate([]), setting: 'valuesSecrets', message });
      }
    }
  }
  return { values: withAssignments(values, assignments(part(object, 'spec', 'set'))), unseen };
}

/** The controller reads a switch and `null` in quotes as what they spell, but not a number. */
function assignments(set: SourceDocument): Assignment[] {
  return entriesAt(set.value).map(([key, value]) => ({
    key,
    text: typeof value === 'string' ? value : JSON.stringify(value),
    asText: typeof value === 'string' && !/^(true|false|null)$/i.test(value),
    where: set.locate([key]),
  }));
}
