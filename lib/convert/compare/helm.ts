/** What Helm makes of a chart's inputs. */
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { GroundworkError } from '../../kube/errors';
import { isMap } from '../../kube/json';
import { reportProgress } from '../../kube/progress';
import { chartsIn } from '../../sources/helm/chart';
import { prepare, type Answering, type Source } from '../../sources/helm/invocation';
import { objectsOfPart, partsOf } from '../../sources/helm/output';
import { reasonIn } from '../../sources/helm/program';
import type { TemplateObject } from '../../sources/helm/rendering';
import { LIMITS } from '../../yaml/limits';
import { HELM_APIS } from '../runtime/helm/built-ins';
import { builtInApis } from '../runtime/options';
import type { Input } from './input';

export type Outcome = { readonly objects: readonly TemplateObject[] } | { readonly refusal: string };

/** Each Helm holds a few hundred MiB for a large chart. */
const MAX_PROCESSES = 4;
const TIMEOUT_MS = 120_000;

/** In the order of the inputs. The `crds` folders are there only at the index `withCrds`, since they are large and never vary. */
export async function helmOutcomes(source: Source, inputs: readonly Input[], withCrds: number): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const verbatim = chartsIn(source.chart)
    .flatMap(([, { files }]) => [...files])
    .flatMap(([name, content]) =>
      name.startsWith('crds/') && content.includes('# Source:') ? content.toString() : [],
    );
  // Most files give the same text for most inputs, which then share its objects.
  const parsed = new Map<string, TemplateObject[]>();
  const objectsIn = (output: string): TemplateObject[] =>
    partsOf(output, verbatim).flatMap(({ template, text }) => {
      // A copy, as a slice would keep the whole output alive.
      const key = Buffer.from(template + text).toString();
      const own = { template: key.slice(0, template.length), text: key.slice(template.length) };
      const objects = parsed.get(key) ?? objectsOfPart(own, 'Helm').map((json) => ({ json, template: own.template }));
      parsed.set(key, objects);
      return objects;
    });

  const queue = inputs.entries();
  async function work(): Promise<void> {
    for (const [index, input] of queue) {
      reportProgress('running Helm on input', `${index + 1} of ${inputs.length}`);
      const { output, refusal } = await helmTemplate(source, input, index === withCrds);
      try {
        outcomes[index] = refusal === undefined ? { objects: objectsIn(output) } : { refusal };
      } catch (error) {
        if (!GroundworkError.is(error)) throw error;
        outcomes[index] = { refusal: `YAML parse error: ${error.message}` };
      }
    }
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MAX_PROCESSES) }, work));
  return outcomes;
}

function answeringFor({ lookups }: Input): Answering | undefined {
  const answers = Object.entries(lookups).flatMap(([key, found]) =>
    ['template', 'text'].map((origin) => [`${origin}|${key}`, isMap(found) ? found : {}] as const),
  );
  return answers.length > 0 ? { answers: new Map(answers), inTexts: true } : undefined;
}

function helmTemplate(source: Source, given: Input, withCrds: boolean): Promise<{ output: string; refusal?: string }> {
  const apis = [...HELM_APIS, ...builtInApis(given.kubeVersion), ...given.apiVersions];
  const pass = { ...given, apis, round: 0, lookups: undefined };
  const { args, input, env, remove } = prepare(source, pass, answeringFor(given));
  const options = { env: { ...process.env, ...env }, maxBuffer: LIMITS.fileMebibytes * 2 ** 20, timeout: TIMEOUT_MS };
  const own = args.filter((arg) => withCrds || arg !== '--include-crds');
  return new Promise((resolve, reject) => {
    const helm = execFile(source.helm, own, options, (error, output, failure) => {
      remove();
      // Only an exit of its own is Helm's verdict.
      if (error && typeof error.code !== 'number') {
        reject(
          new GroundworkError({
            where: source.path,
            message: `Helm did not finish (${error.signal ?? error.message}).`,
          }),
        );
      } else resolve({ output, refusal: error ? reasonIn(failure) : undefined });
    });
    // A Helm that fails early closes the pipe, and its own message says why.
    helm.stdin?.on('error', () => undefined).end(input);
  });
}
