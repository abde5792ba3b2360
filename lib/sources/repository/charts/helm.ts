/** Runs Helm on a chart that is at hand, and remembers what came of it. */
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { SettingProblem } from '../../../core/component';
import { GroundworkError } from '../../../kube/errors';
import type { JsonMap } from '../../../kube/json';
import { ownDigest } from '../../helm/cache';
import { chartsIn, readChart, type Chart } from '../../helm/chart';
import { outputReader, prepare, readsClock, type Source } from '../../helm/invocation';
import { findHelm, helmVersion, reasonIn } from '../../helm/program';
import type { Pass, RenderedObject, TemplateObject } from '../../helm/rendering';
import { objectsOfBoth } from '../../helm/unstable';
import { scanTemplates } from '../../helm/templates';
import { unknownValues } from '../../helm/unknown-values';
import { execute, type Workshop } from '../workshop';
import { chartOf, type ChartAtHand } from './store';

const ARCHIVE = 'chart.tgz';
const UNREPEATABLE = /^(?:rand[A-Z]|gen[A-Z]|uuidv4$|now$|shuffle$|bcrypt$|htpasswd$|encryptAES$)/;
/** Files that give nothing which is installed. */
const UNINSTALLED = /^templates\/(?:tests?\/|NOTES\.txt$)/;
const API = /^[a-z][a-z\d-]*(?:\.[a-z\d-]+)+(?:\/v\w+(?:\/\w+)?)?$/;

/** What a chart's templates show. */
export interface ChartTraits {
  /** The API groups, versions and kinds for which it may ask the cluster. */
  readonly asks: readonly string[];
  readonly isRandom: boolean;
  readonly looksUp: boolean;
}

export interface HelmRequest {
  readonly releaseName: string;
  readonly namespace: string;
  readonly values: JsonMap;
  readonly kubeVersion: string;
  readonly apis: readonly string[];
  readonly skipSchema?: boolean;
}

export type HelmAnswer =
  | {
      readonly objects: readonly RenderedObject[];
      readonly unread: readonly SettingProblem[];
      readonly failure?: undefined;
    }
  | { readonly failure: string };

export class Helm {
  private readonly read = new Map<string, Chart>();

  constructor(private readonly workshop: Workshop) {}

  traitsOf(chart: ChartAtHand): Promise<ChartTraits> {
    return this.remembered(['traits', chart.digest], () => {
      const own = this.opened(chart);
      const scans = chartsIn(own).map(([, { templates }]) => templates);
      const words = scans.some(({ words }) => words.has('APIVersions')) ? scans.flatMap(({ words }) => [...words]) : [];
      return Promise.resolve({
        asks: [...new Set(words.filter((word) => API.test(word)))],
        isRandom: chartsIn(own).some(([, one]) => isRandom(one)),
        looksUp: own.templates.calls.has('lookup'),
      });
    });
  }

  async render(chart: ChartAtHand, request: HelmRequest): Promise<HelmAnswer> {
    const helm = findHelm('--follow');
    const known = { helm, helmVersion: helmVersion(helm, '--follow'), where: 'the chart' };
    const { isRandom: twice } = await this.traitsOf(chart);
    return this.remembered<HelmAnswer>([known.helmVersion, chart.digest, request], async () => {
      const shown = request.skipSchema ? withoutSchemas(chart) : chart;
      const { archive, files, digest } = shown;
      const folder = await this.workshop.once(digest, () =>
        Promise.resolve(this.workshop.stage(archive ? [[ARCHIVE, archive]] : files)),
      );
      const path = archive ? join(folder, ARCHIVE) : folder;
      const source = { ...known, path, isArchive: archive !== undefined, chart: this.opened(shown) };
      const read = outputReader(source);
      const pass = (round: number): Promise<TemplateObject[]> =>
        this.template(source, { ...request, isUpgrade: false, round }).then(read);
      try {
        const first = pass(0);
        const second = async (): Promise<TemplateObject[]> => {
          // Or else both could fall within one second.
          if (readsClock(source.chart)) await first.then(() => setTimeout(1000 - (Date.now() % 1000)));
          return pass(1);
        };
        const [one, other] = await Promise.all([first, twice && second()]);
        const objects = other ? objectsOfBoth(one, other, known.where) : one;
        return { objects, unread: unknownValues(this.opened(chart), request.values) };
      } catch (error) {
        if (!GroundworkError.is(error)) throw error;
        return { failure: error.message.replaceAll(path, known.where) };
      }
    });
  }

  private template(source: Source, pass: Pass): Promise<string> {
    return this.workshop.inTurn(async () => {
      const { args, input, env, remove } = prepare(source, pass);
      const { output, failure } = await execute(source.helm, args, env, input).finally(remove);
      if (failure !== undefined) throw new GroundworkError({ where: '', message: reasonIn(failure) });
      return output;
    });
  }

  private opened({ digest, files }: ChartAtHand): Chart {
    const chart = this.read.get(digest) ?? readChart(files);
    this.read.set(digest, chart);
    return chart;
  }

  private async remembered<T>(inputs: readonly unknown[], work: () => Promise<T>): Promise<T> {
    const key = JSON.stringify([ownDigest(), ...inputs]);
    return JSON.parse(await this.workshop.remembered(key, async () => JSON.stringify(await work()))) as T;
  }
}

function withoutSchemas({ files }: ChartAtHand): ChartAtHand {
  return chartOf(new Map([...files].filter(([name]) => !name.endsWith('values.schema.json'))));
}

function isRandom({ files, templates }: Chart): boolean {
  const callsIt = ({ calls }: Chart['templates']): boolean => [...calls.keys()].some((name) => UNREPEATABLE.test(name));
  if (!callsIt(templates)) return false;
  const installed = [...files].filter(([name]) => !UNINSTALLED.test(name) && !/^charts\/|\.md$/.test(name));
  return callsIt(scanTemplates(installed.map(([name, content]) => [name, content.toString()])));
}
