/** The short diff after a run. The old files are kept as text, and parsed only once the new ones are written. */
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { listAt } from '../../kube/fields';
import { identityOf, isKubeObject, type KubeObject } from '../../kube/object';
import { GroundworkError } from '../../kube/errors';
import type { Files } from '../../output/layout';
import { compareOutput, type Output } from '../../output/writer';
import { compare, hasDifferences, reportOn, toText, type Layout } from '../../review/diff';
import { parseDocuments } from '../../yaml/documents';
import { painter } from '../format';

const MAX_LINES = 30;

export interface ChangedCluster {
  readonly folder: string;
  readonly before: Files;
  readonly after: Files;
}

/** The clusters that are about to change. One that is new or gone has a line in the summary, and no diff. */
export function textsBefore(outdir: string, output: Output): ChangedCluster[] {
  return compareOutput(outdir, output).flatMap(({ name, write, replaced, remove }) => {
    const [folder, after] = [join(outdir, name), output.folders.get(name)];
    if (!after || replaced.length + remove.length === 0) return [];
    const old = [...replaced, ...remove].map((path) => [path, readFileSync(join(folder, path), 'utf8')] as const);
    return { folder, after, before: new Map([...[...after].filter(([path]) => !write.has(path)), ...old]) };
  });
}

export function describeChanges({ folder, before, after }: ChangedCluster): string {
  const parsed = new Map<string, unknown[]>();
  const [old, current] = [sideOf(before, parsed), sideOf(after, parsed)];
  const report = reportOn(compare(old.objects, current.objects, [old.layout, current.layout]));
  if (!hasDifferences(report)) return '';
  const lines = toText(report, { all: true, paint: painter() }).trimEnd().split('\n');
  const more = `... ${lines.length - MAX_LINES} more lines. groundwork diff HEAD:${folder} ${folder} shows all since the last commit.`;
  const shown = lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES - 1), more, ...lines.slice(-1)] : lines;
  return `${[`${folder}:`, ...shown.map((line) => line && `  ${line}`)].join('\n')}\n`;
}

function sideOf(files: Files, parsed: Map<string, unknown[]>): { objects: KubeObject[]; layout: Layout } {
  const documentsAt = (path: string): unknown[] | undefined => {
    const text = files.get(path);
    if (text !== undefined && !parsed.has(text)) parsed.set(text, documentsIn(text, path));
    return text === undefined ? undefined : parsed.get(text);
  };
  const placed = [...files.keys()]
    .filter((path) => /(?<!(?:^|\/)kustomization)\.(?:yaml|json)$/.test(path))
    .flatMap((path) => (documentsAt(path) ?? []).filter(isKubeObject).map((object) => ({ object, path })));
  const paths = new Map(placed.map(({ object, path }) => [identityOf(object), path]));
  return {
    objects: placed.map(({ object }) => object),
    layout: {
      fileOf: (identity) => paths.get(identity),
      resourcesOf: (folder) =>
        documentsAt(posix.join(folder, 'kustomization.yaml'))?.flatMap((one) => listAt(one, 'resources').map(String)),
    },
  };
}

/** An old file may have been broken by hand, or by a merge. It has just been replaced, so that is no failure. */
function documentsIn(text: string, path: string): unknown[] {
  try {
    return parseDocuments(text, path).map(({ value }) => value);
  } catch (error) {
    if (GroundworkError.is(error)) return [];
    throw error;
  }
}
