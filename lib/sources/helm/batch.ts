/** Renders many charts with Helm, one on each core, as a GitOps tool would: hooks stay hooks, and nothing is refused. */
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { GroundworkError } from '../../kube/errors';
import { LIMITS } from '../../yaml/limits';
import { inNamespace } from '../files/objects';
import { askedApis, outputReader, prepare, readsClock, type Source } from './invocation';
import { ownApis } from './life-cycle';
import { reasonIn } from './program';
import { isInCrdsFolder, type Pass, type RenderedObject, type TemplateObject } from './rendering';
import { storedChart, type StoredChart } from './source';
import { objectsOfBoth } from './unstable';

export interface ChartJob extends Omit<Pass, 'isUpgrade' | 'round' | 'lookups'> {
  /** The chart's folder or `.tgz`. */
  readonly path: string;
  readonly isUpgrade?: boolean;
  /** Renders it a second time, to find what is random. */
  readonly twice?: boolean;
}

export interface RenderedJob {
  /** What the templates give, hooks included. With `twice`, a field that differs is `UNSTABLE`. */
  readonly objects: readonly RenderedObject[];
  /** What the `crds` folders hold. */
  readonly crds: readonly RenderedObject[];
}

export type ChartResult = RenderedJob | { readonly failure: string };

/** The results are in the order of the jobs. Equal jobs share one, which is not to be changed. */
export function renderCharts(jobs: readonly ChartJob[]): Promise<ChartResult[]> {
  const inTurn = limiter(availableParallelism());
  const charts = new Map<string, StoredChart>();
  const results = new Map<string, Promise<ChartResult>>();

  async function attempt(job: ChartJob): Promise<ChartResult> {
    try {
      const chart = charts.get(job.path) ?? storedChart(job.path, job.releaseName);
      charts.set(job.path, chart);
      return await renderJob(chart.open(), job);
    } catch (error) {
      if (!GroundworkError.is(error)) throw error;
      return { failure: error.problems.map(({ message }) => message).join(' ') };
    }
  }

  return Promise.all(
    jobs.map((job) => {
      const key = JSON.stringify(job);
      const result = results.get(key) ?? inTurn(() => attempt(job));
      results.set(key, result);
      return result;
    }),
  );
}

async function renderJob(source: Source, job: ChartJob): Promise<RenderedJob> {
  const { chart, where } = source;
  const read = outputReader(source);
  const run = async (pass: Pass): Promise<TemplateObject[]> => read(await helmTemplate(source, pass));

  let pass: Pass = { ...job, isUpgrade: job.isUpgrade ?? false, round: 0 };
  let objects = await run(pass);
  const own = ownApis(objects, pass.apis, () => askedApis(chart));
  if (own.length > 0) objects = await run((pass = { ...pass, apis: [...pass.apis, ...own] }));
  if (job.twice) {
    // Or else both could fall within one second.
    if (readsClock(chart)) await setTimeout(1000 - (Date.now() % 1000));
    objects = objectsOfBoth(objects, await run({ ...pass, round: 1 }), where);
  }
  return {
    objects: objects.filter(({ template }) => !isInCrdsFolder(template)).map((one) => inNamespace(one, job.namespace)),
    crds: objects.filter(({ template }) => isInCrdsFolder(template)),
  };
}

function helmTemplate(source: Source, pass: Pass): Promise<string> {
  const { args, input, env, remove } = prepare(source, pass);
  const options = { env: { ...process.env, ...env }, maxBuffer: LIMITS.fileMebibytes * 2 ** 20 };
  return new Promise((resolve, reject) => {
    const helm = execFile(source.helm, args, options, (error, output, failure) => {
      remove();
      if (error) reject(new GroundworkError({ where: source.where, message: reasonIn(failure || error.message) }));
      else resolve(output);
    });
    // A Helm that fails early closes the pipe, and its own message says why.
    helm.stdin?.on('error', () => undefined).end(input);
  });
}

function limiter(size: number): <T>(work: () => Promise<T>) => Promise<T> {
  const waiting: (() => void)[] = [];
  let free = size;
  return async (work) => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  };
}
