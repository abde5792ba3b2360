/** Runs Helm on a chart, and tells what there is to know of the result. */
import { GroundworkError } from '../../kube/errors';
import type { JsonMap } from '../../kube/json';
import { run } from '../files/programs';
import { chartsIn } from './chart';
import { askedApis, outputReader, prepare, readsClock, type Source } from './invocation';
import { runLifeCycle } from './life-cycle';
import { answerTo, UnansweredLookups, type Lookup } from './lookups';
import { reasonIn } from './program';
import type { Engine, Pass, Rendering, Request } from './rendering';
import { asWritten, keyOf, unansweredIn } from './substitutes';
import { unknownValues } from './unknown-values';
import { secretKeysAmong } from './unstable';
import { valueKeysOf } from './value-keys';

/** Each costs a run of Helm. */
const MAX_LOOKUPS = 100;
const MAX_LOOKUPS_NAMED = 5;

export function render(source: Source, request: Request): Rendering {
  const { chart, where } = source;
  const outcome = runLifeCycle(helmEngine(source, request), request, where);
  return {
    ...outcome,
    unknownValues: unknownValues(chart, request.values),
    secretKeys: outcome.objects.some(({ isUnstable }) => isUnstable) ? secretKeysAmong(valueKeysOf(chart).paths()) : [],
    hasPreHooks: chartsIn(chart).some(([, { files }]) =>
      [...files].some(([name, content]) => name.startsWith('templates/') && PRE_HOOK.test(content.toString())),
    ),
  };
}

const PRE_HOOK = /\bpre-(?:install|upgrade)\b/;

function helmEngine(source: Source, { lookups = [] }: Request): Engine {
  const read = outputReader(source);
  const answers = new Map<string, JsonMap>();
  for (const { apiVersion, kind, metadata } of lookups) {
    const lookup = [apiVersion, kind, metadata.namespace ?? '', metadata.name] as const;
    answers.set(keyOf('template', lookup), answerTo(lookup, lookups));
  }
  let firstEnded = 0;
  return {
    askedApis: () => askedApis(source.chart),
    run(pass) {
      // Or else two rounds could fall within one second.
      const rest = pass.round > 0 && readsClock(source.chart) ? firstEnded + 1000 - performance.now() : 0;
      if (rest > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, rest);
      const output = helmTemplate(source, pass, pass.lookups ? answers : new Map<string, JsonMap>());
      if (pass.round === 0) firstEnded = performance.now();
      return read(output);
    },
  };
}

/** Helm fails at each call of `lookup` that it has no answer for, and runs again with one. */
function helmTemplate(source: Source, pass: Pass, answers: Map<string, JsonMap>): string {
  const { helm, path, chart, where } = source;
  const { lookups } = pass;
  const asked: Lookup[] = [];
  let inTexts = true;
  while (asked.length < (lookups ? MAX_LOOKUPS : MAX_LOOKUPS_NAMED)) {
    const invocation = prepare(source, pass, lookups?.length === 0 ? undefined : { answers, inTexts });
    const { output, failure } = run(helm, invocation.args, invocation);
    invocation.remove();

    const unanswered = unansweredIn(failure ?? '');
    if (unanswered) {
      asked.push(unanswered.lookup);
      answers.set(unanswered.key, answerTo(unanswered.lookup, lookups ?? []));
    } else if (!lookups && asked.length > 0) break;
    // Texts that nothing ran are data, and must reach the objects as they were.
    else if (invocation.hasEditedTexts && ![...answers.keys()].some((key) => key.startsWith('text'))) inTexts = false;
    else if (failure === undefined) return output;
    else {
      throw new GroundworkError([
        { where, message: `Helm cannot render ${path}: ${asWritten(reasonIn(failure))}` },
        // A chart's schema refuses an unknown key without naming the nearest.
        ...(failure.includes('schema') ? unknownValues(chart, pass.values).map((one) => ({ where, ...one })) : []),
      ]);
    }
  }
  if (!lookups) throw new UnansweredLookups(where, asked);
  const message = `the chart looks up more than ${MAX_LOOKUPS} objects, which is the limit. State lookups: [], or use a HelmChart.`;
  throw new GroundworkError({ where, setting: 'lookups', message });
}
