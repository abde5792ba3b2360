/** `groundwork convert`, apart from its flags and its printing. */
import { statSync } from 'node:fs';
import { GroundworkError } from '../../kube/errors';
import { readFolder } from '../../sources/helm/chart-files';
import type { LoadedChart } from '../chart';
import type { Verdict } from '../compare';
import { licencesOf } from '../folder/entry';
import { formatFiles } from '../format';
import { Conversion, type ConversionOptions } from './conversion';
import { refuseToOverwrite, writeChanges } from './folder';
import { mergedChanges, type Change } from './merge';
import { readRecord } from './record';
import { findingsOf, type Report } from './report';

export { reportLines, type Report } from './report';

export interface ConvertOptions extends ConversionOptions {
  /** The folder of the code. */
  readonly output: string;
  readonly check?: boolean;
  readonly update?: boolean;
}

/** Nothing is written if the report has differences. */
export async function convert(path: string, options: ConvertOptions): Promise<Report> {
  const { output: folder } = options;
  const before = options.update ? readRecord(folder) : undefined;
  const conversion = new Conversion(path, { ...options, name: options.name ?? before?.className });
  const { chart } = conversion;
  if (options.check) return reportOf(chart, options, await conversion.check(folder));
  if (!before) refuseToOverwrite(folder, conversion.draft.files.keys());
  else if (before.chart !== chart.name) {
    throw new GroundworkError({
      where: folder,
      message: `holds the chart ${before.chart}, and not ${chart.name}. Name another folder.`,
    });
  }

  const { compiled, verdict } = await conversion.convert();
  const report = reportOf(chart, options, verdict);
  if (verdict.mismatches.length > 0) return report;

  options.onStep?.('Formatting');
  const files = new Map([...(await formatFiles(compiled.files)), ...ignoredLicences(chart, path)]);
  if (!before) refuseToOverwrite(folder, files.keys());
  const changes: Change[] = before
    ? mergedChanges(folder, new Map(before.files), files)
    : [...files].map(([file, content]) => ({ path: file, content }));
  const { className, templates, fallbacks, values, hashesObjects, isUntyped } = compiled;
  writeChanges(folder, changes, {
    format: 1,
    chart: chart.name,
    version: report.version,
    className,
    files: [...files],
  });
  const conflicts = changes.flatMap((change) =>
    change.conflict ? `${folder}/${change.path}: ${change.conflict}` : [],
  );
  return {
    ...report,
    code: { className, files: files.size, templates, fallbacks, values, hashesObjects, isUntyped, conflicts },
  };
}

/** A .helmignore often hides them. */
function ignoredLicences(chart: LoadedChart, path: string): [path: string, text: string][] {
  return statSync(path).isDirectory() ? licencesOf({ ...chart, files: readFolder(path) }) : [];
}

function reportOf({ name, metadata }: LoadedChart, options: ConvertOptions, verdict: Verdict): Report {
  if (verdict.rendered === 0 && verdict.mismatches.length === 0) {
    const failed = [...verdict.refused, ...verdict.skipped];
    const cause = failed.findLast((one) => options.values?.includes(one.name)) ?? failed[0];
    const message = `Helm renders it with none of the inputs, so no object could be compared${cause ? ` (with ${cause.name}: ${cause.reason})` : ''}. Give values that it takes with -f, and --release-name or --namespace if it asks for them.`;
    throw new GroundworkError({ where: name, message });
  }
  return {
    chart: name,
    version: String(metadata.version),
    folder: options.output,
    ...findingsOf(verdict, options.values ?? []),
  };
}
