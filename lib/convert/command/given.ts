/** The inputs that a conversion is given. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { GroundworkError } from '../../kube/errors';
import { isMap } from '../../kube/json';
import { mergeValues } from '../../sources/values/layers';
import { parseDocuments, readDocuments, SourceDocument } from '../../yaml/documents';
import type { LoadedChart } from '../chart';
import { DEFAULT_INPUT, type NamedInput } from '../compare/input';

export interface GivenOptions {
  /** Files. Each is an input of its own, and so are all of them merged. */
  readonly values?: readonly string[];
  readonly releaseName?: string;
  readonly namespace?: string;
}

const DIALECT = { lastKeyWins: true, chartValues: true };

/** The defaults, the chart's `ci/` files and the user's, in that order. */
export function givenInputs(chart: LoadedChart, path: string, options: GivenOptions): NamedInput[] {
  const { releaseName = DEFAULT_INPUT.releaseName, namespace = DEFAULT_INPUT.namespace } = options;
  const named = (name: string, documents: readonly SourceDocument[]): NamedInput => {
    const values = documents[0]?.value ?? {};
    if (!isMap(values) || documents.length > 1)
      throw new GroundworkError({ where: name, message: 'must be one map of values.' });
    return { name, input: { ...DEFAULT_INPUT, releaseName, namespace, values } };
  };
  // A .helmignore often hides the folder, so it is read from the disk where there is one.
  const onDisk = existsSync(join(path, 'ci')) ? readdirSync(join(path, 'ci')).map((name) => `ci/${name}`) : [];
  const tests = [...new Set([...onDisk, ...chart.files.keys()])]
    .filter((name) => /^ci\/[^/]+\.ya?ml$/.test(name))
    .sort();
  const read = (name: string): SourceDocument[] =>
    onDisk.includes(name)
      ? readDocuments(join(path, name), DIALECT)
      : parseDocuments(String(chart.files.get(name)), name, DIALECT);
  const own = (options.values ?? []).map((file) => named(file, readDocuments(file, DIALECT)));
  const merged = own.map(({ input }) => input.values).reduce(mergeValues, {});
  return [
    named('the defaults', []),
    ...tests.flatMap((name) => {
      try {
        return named(name, read(name));
      } catch (error) {
        // That folder also holds manifests, and files that a script fills in first.
        if (GroundworkError.is(error)) return [];
        throw error;
      }
    }),
    ...own,
    ...(own.length > 1 ? [named('all -f files', [new SourceDocument(merged, () => '')])] : []),
  ];
}
