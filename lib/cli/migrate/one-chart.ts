/** `migrate` for the values of one chart. */
import { GroundworkError, type Problem } from '../../kube/errors';
import { printWarnings } from '../../output/synthesize';
import { renderAlone } from '../../sources/values/alone';
import type { ValuesInput } from '../../sources/values/input';
import { readDocuments, SourceDocument } from '../../yaml/documents';
import { COMPONENT_NAMES, findComponent } from '../readers';
import { readOptions, type ValuesOptions } from '../values-options';
import { chartInput, type ChartInput } from './chart-program';
import { writeProgram, type Program } from './program';

/** The program's text. Its warnings are printed. */
export async function migrateChart(
  component: string | undefined,
  options: ValuesOptions,
  clusterName: string,
): Promise<string> {
  const { text, secrets } = await programFor(component, options, clusterName);
  printWarnings(
    [...secrets].map(([variable, path]) => ({
      where: path.join('.'),
      message: `looks like a password, so it is not in the program. Set ${variable} when you synthesize.`,
    })),
  );
  return text;
}

async function programFor(
  component: string | undefined,
  options: ValuesOptions,
  clusterName: string,
): Promise<Program> {
  const read = (file: string): SourceDocument[] => readDocuments(file, { chartValues: true, textTags: ['!unsafe'] });
  // A pipe can be read only once.
  const inputs = (options.values ?? []).flatMap((file): ValuesInput[] => {
    const documents = file === '-' || file.startsWith('/dev/') ? read(file) : [];
    return documents.length > 0 ? documents : [file];
  });
  const chartIn = (): ChartInput | undefined => {
    const documents = inputs.flatMap((input) =>
      input instanceof SourceDocument ? input : typeof input === 'string' ? read(input) : [],
    );
    return chartInput(documents, component ?? '', readOptions(options));
  };
  const asChart = async (input: ChartInput, causes: readonly Problem[]): Promise<Program> => {
    const program = await input.write(clusterName);
    const outcome = {
      where: input.chart,
      message: `is a RenderedChart, since ${causes.length > 0 ? 'its component cannot take all of that' : 'it has no component'}.`,
    };
    printWarnings([...causes, outcome, ...program.todo]);
    return program;
  };

  const name = component ?? chartIn()?.chart;
  if (name === undefined) {
    const message = 'name a component, give a HelmRelease or an Application with -f, or a repository with --follow.';
    throw new GroundworkError({ where: '', message });
  }
  // A name from a file is never that of a module to load.
  const unknown = component === undefined && !COMPONENT_NAMES.includes(name) ? chartIn() : undefined;
  if (unknown) return asChart(unknown, []);
  try {
    return await asComponent(name, inputs, options, clusterName);
  } catch (error) {
    if (!GroundworkError.is(error)) throw error;
    const input = orNothing(chartIn);
    if (input?.chart !== name) throw error;
    const causes = error.problems.map((problem) => ({
      ...problem,
      message: problem.message.replace(/ To run [^]*/, ''),
    }));
    return asChart(input, COMPONENT_NAMES.includes(name) ? causes : []);
  }
}

function asComponent(
  name: string,
  inputs: readonly ValuesInput[],
  options: ValuesOptions,
  clusterName: string,
): Promise<Program> {
  const { read, module } = findComponent(name);
  const { mapping } = read;
  const values = read(inputs, readOptions(options));
  // Rendering first reports a mistake by its key and line, not by a prop that the user has yet to see.
  const { warnings, facts } = renderAlone(mapping, values);
  printWarnings(warnings);
  return writeProgram({ ...values, mapping, module, facts, unseen: values._unseen, clusterName });
}

/** The first refusal says more than that of a second way to read the input. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (GroundworkError.is(error)) return undefined;
    throw error;
  }
}
