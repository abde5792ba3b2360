/** Runs Helm on a chart, and tells what there is to know of the result. */
import { GroundworkError } from '../../kube/errors';
import type { JsonMap } from '../../kube/json';
import { run } from '../files/programs';
import { chartsIn } from './chart';
import { askedApis, outputReader, prepare, readsClock, type Source } from './invocation';
import { runLifeCycle } from './life-cycle';
import { answerTo, UnansweredLookups, type Lookup } from './lookups';
import { makesPreHook } from './pre-hooks';
import { reasonIn } from './program';
import type { Engine, Pass, Rendering, Request } from './rendering';
import { asWritten, unansweredIn } from './substitutes';
import { unknownValues } from './unknown-values';
import { secretKeysFor } from './unstable';
import { valueKeysOf } from './value-keys';

/** Each costs a run of Helm. */
const MAX_LOOKUPS = 100;
const MAX_LOOKUPS_NAMED = 5;

export function render(source: Source, request: Request): Rendering {
  const { chart, where } = source;
  const outcome = runLifeCycle(helmEngine(source), request, where);
  return {
    ...outcome,
    unknownValues: unknownValues(chart, request.values),
    secretKeys: secretKeysFor(outcome.objects, () => valueKeysOf(chart).paths()),
    hasPreHooks: chartsIn(chart).some(([, { files }]) =>
      [...files].some(([name, content]) => makesPreHook(name, content)),
    ),
  };
}

function helmEngine(source: Source): Engine {
  const read = outputReader(source);
  const calls = new Map<string, Lookup>();
  let firstEnded = 0;
  return {
    askedApis: () => askedApis(source.chart),
    run(pass) {
      // Or else two rounds could fall within one second.
      const rest = pass.round > 0 && readsClock(source.chart) ? firstEnded + 1000 - performance.now() : 0;
      if (rest > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, rest);
      const output = helmTemplate(source, pass, calls);
      if (pass.round === 0) firstEnded = performance.now();
      return read(output);
    },
  };
}

/**
 * Helm fails at each call of `lookup` that it has no answer for, and runs again with one.
 * @param calls Those that earlier passes have met, by their keys.
 */
function helmTemplate(source: Source, pass: Pass, calls: Map<string, Lookup>): string {
  const { helm, path, chart, where } = source;
  const findsNothing = pass.lookups?.length === 0 && !pass.standIns?.length;
  const answers = new Map<string, JsonMap>();
  for (const [key, lookup] of calls) {
    const answer = answerTo(lookup, pass);
    if (answer) answers.set(key, answer);
  }
  const unanswered: Lookup[] = [];
  let inTexts = true;
  while (unanswered.length < MAX_LOOKUPS_NAMED) {
    const invocation = prepare(source, pass, findsNothing ? undefined : { answers, inTexts });
    const { output, failure } = run(helm, invocation.args, invocation);
    invocation.remove();

    const call = unansweredIn(failure ?? '');
    if (call) {
      const answer = answerTo(call.lookup, pass);
      if (!answer) unanswered.push(call.lookup);
      calls.set(call.key, call.lookup);
      if (answers.set(call.key, answer ?? {}).size <= MAX_LOOKUPS) continue;
      const message = `the chart looks up more than ${MAX_LOOKUPS} objects, which is the limit. State lookups: [], or use a HelmChart.`;
      throw new GroundworkError({ where, setting: 'lookups', message });
    }
    if (unanswered.length > 0) break;
    // Texts that nothing has run are data, and must reach the objects as they were.
    if (invocation.hasEditedTexts && ![...answers.keys()].some((key) => key.startsWith('text'))) inTexts = false;
    else if (failure === undefined) return output;
    else {
      throw new GroundworkError([
        { where, message: `Helm cannot render ${path}: ${asWritten(reasonIn(failure))}` },
        // A chart's schema refuses an unknown key without naming the nearest.
        ...(failure.includes('schema') ? unknownValues(chart, pass.values).map((one) => ({ where, ...one })) : []),
      ]);
    }
  }
  throw new UnansweredLookups(where, unanswered);
}
