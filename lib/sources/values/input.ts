import { statSync } from 'node:fs';
import type * as z from 'zod';
import { GroundworkError, type Problem } from '../../kube/errors';
import { deepCopy, when } from '../../kube/json';
import { readDocuments, SourceDocument } from '../../yaml/documents';
import type { Dialect } from '../../yaml/nodes';
import { displayName } from '../../yaml/text';
import type { ReadOptions } from './draft';
import { installs, openInstallation, type Wanted } from './installations';
import type { Installation, Packaging } from './installations/installation';
import { variableIn } from './variables';
import { chooseVersion, versionsOf } from './version';

/** The path of a values file (`-` is standard input), or values that are already in memory. */
export type ValuesInput = string | object;

interface Chart {
  readonly name: string;
  readonly props: z.ZodType;
  readonly dialect?: Dialect;
  readonly looksUp?: boolean;
  readonly packaging?: Packaging;
}

/** What Helm would be given. */
export interface HelmInput {
  readonly documents: readonly SourceDocument[];
  /** The caller's, and where those are silent, the file's. */
  readonly options: ReadOptions;
  /** What shapes the release and could not be read. */
  readonly unseen: readonly Problem[];
}

export function helmInput(inputs: readonly ValuesInput[], given: ReadOptions, chart: Chart): HelmInput {
  const { name, looksUp } = chart;
  const packaging = chart.packaging ?? given._packaging;
  const read = inputs.map((input) => toDocuments(input, chart.dialect));
  const empty = inputs.filter((_, index) => read[index]?.length === 0).flatMap(emptyFile);
  const { documents, installation, unseen } = openInstallation(read.flat(), { ...given, name, looksUp, packaging });
  const { version, warnings } = chooseVersion(name, versionsOf(chart.props), given.chartVersion, installation);
  const options = {
    ...given,
    chartVersion: version,
    release: given.release ?? settled(installation, 'release'),
    namespace: given.namespace ?? settled(installation, 'namespace'),
  };
  return {
    documents,
    options,
    unseen: [...empty, ...doubts(installation, { ...options, name, packaging }), ...warnings, ...unseen],
  };
}

function toDocuments(input: ValuesInput, dialect?: Dialect): SourceDocument[] {
  if (typeof input === 'string') return readDocuments(input, { ...dialect, chartValues: true });
  return [input instanceof SourceDocument ? input : new SourceDocument(deepCopy(input), () => 'values')];
}

/** A failed `helm get values` leaves no bytes at all. One that found no values prints `null`. */
function emptyFile(input: ValuesInput): Problem[] {
  if (typeof input !== 'string' || (input !== '-' && statSync(input).size > 0)) return [];
  const message = "holds no values, so the chart's defaults are used. If a command wrote it, see whether that failed.";
  return [{ where: displayName(input), message }];
}

function settled(installation: Installation | undefined, field: 'release' | 'namespace'): string | undefined {
  const stated = installation?.[field];
  const variable = stated && variableIn(stated.text);
  if (!stated || !variable) return stated?.text;
  throw new GroundworkError({
    where: stated.where,
    message: `the ${field} holds the variable ${variable}. Pass --${field}.`,
  });
}

function doubts(installation: Installation | undefined, wanted: Wanted): Problem[] {
  if (!installation) return [];
  const { name, release, namespace } = wanted;
  const { where, title, chart } = installation;
  return [
    ...when(
      chart !== undefined && !installs(installation, wanted),
      `installs the chart ${chart}, and is read as ${name}. Check that it is the right file.`,
    ),
    ...when(release === undefined, 'names no release, so the default is used. Pass --release.'),
    ...when(namespace === undefined, 'names no namespace, so the default is used. Pass --namespace.'),
  ].map((message) => ({ where, setting: title, message }));
}
