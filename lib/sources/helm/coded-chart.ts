import type { Construct } from 'constructs';
import { GroundworkError, messageOf } from '../../kube/errors';
import { deepCopy, type JsonMap } from '../../kube/json';
import { cacheNotes } from './cache';
import { chartProps, type ChartConfig, type ChartProps } from './chart-props';
import { ChartRelease } from './chart-release';
import { runLifeCycle } from './life-cycle';
import { answerTo, UnansweredLookups, type Lookup } from './lookups';
import { revisionOf, type Engine, type Pass, type Rendering, type Request, type TemplateObject } from './rendering';
import { secretKeysFor } from './unstable';

export type { TemplateObject };

/** What one run of a chart's templates sees of its release and its cluster. */
export interface ChartContext {
  readonly releaseName: string;
  readonly namespace: string;
  /** The program's values, without the chart's defaults. They are a copy, which the templates may change. */
  readonly values: JsonMap;
  /** As in `v1.33.4-eks-1`. */
  readonly kubeVersion: string;
  readonly isUpgrade: boolean;
  readonly revision: number;
  /** Counts from 0. What stands for randomness or the clock must differ from round to round, so that it is noticed. */
  readonly round: number;
  /** Whether the cluster serves an API, such as `apps/v1` or `apps/v1/Deployment`. */
  readonly hasApi: (api: string) => boolean;
  /** An object of the cluster, or a list for an empty name. It is an empty map if there is none. */
  readonly lookup: (apiVersion: string, kind: string, namespace: string, name: string) => JsonMap;
}

/** A chart whose templates are functions. */
export interface ChartTemplates {
  /** New copies of its objects, with its hooks and its `crds` folder. It may be called again, and throws to refuse. */
  readonly render: (context: ChartContext) => readonly TemplateObject[];
  /** The dotted keys of its values, from which messages take their hints. */
  readonly valueKeys?: () => readonly string[];
  /** Some template is a `pre-install` or `pre-upgrade` hook, with some values. */
  readonly hasPreHooks?: boolean;
  /** Whether the Secrets that it gives without any values are public. Without this, they are not. */
  readonly hasPublicDefaults?: () => boolean;
}

/** A chart that needs no Helm. It has the releases, hooks and life cycle that a `RenderedChart` would. */
export class CodedChart extends ChartRelease<ChartConfig> {
  constructor(scope: Construct, id: string, props: ChartProps, templates: ChartTemplates) {
    super(scope, id, chartProps, props, (request, _, where, slot) => {
      const rendering = render(templates, request, where);
      cacheNotes(rendering.objects, request.kubeVersion, slot);
      return rendering;
    });
  }
}

/** What the runs of a chart have shown of it. */
interface Seen {
  readonly apis: Set<string>;
  mayDiffer: boolean;
}

function render(templates: ChartTemplates, request: Request, where: string): Rendering {
  const seen: Seen = { apis: new Set(), mayDiffer: false };
  const engine: Engine = {
    run: (pass) => run(templates, pass, seen, where),
    askedApis: () => [...seen.apis],
    isSettled: () => !seen.mayDiffer,
  };
  const outcome = runLifeCycle(engine, request, where);
  return {
    ...outcome,
    publicSecrets: outcome.publicSecrets.length > 0 && templates.hasPublicDefaults?.() ? outcome.publicSecrets : [],
    unknownValues: [],
    secretKeys: secretKeysFor(outcome.objects, templates.valueKeys),
    hasPreHooks: templates.hasPreHooks ?? false,
  };
}

function run(templates: ChartTemplates, pass: Pass, seen: Seen, where: string): readonly TemplateObject[] {
  const { releaseName, namespace, values, kubeVersion, apis, isUpgrade, round } = pass;
  const unanswered: Lookup[] = [];
  const varying = <T>(value: T): T => {
    seen.mayDiffer = true;
    return value;
  };
  const context: ChartContext = {
    ...{ releaseName, namespace, kubeVersion },
    values: deepCopy(values),
    get isUpgrade() {
      return varying(isUpgrade);
    },
    get revision() {
      return varying(revisionOf(pass));
    },
    get round() {
      return varying(round);
    },
    hasApi(api) {
      seen.apis.add(api);
      return apis.includes(api);
    },
    lookup(...lookup) {
      const answer = answerTo(lookup, pass);
      if (!answer) unanswered.push(lookup);
      return deepCopy(answer ?? {});
    },
  };
  let objects: readonly TemplateObject[] = [];
  try {
    objects = templates.render(context);
  } catch (error) {
    // Finding nothing may be the very cause.
    if (unanswered.length === 0) {
      throw GroundworkError.is(error) ? error : new GroundworkError({ where, message: messageOf(error) });
    }
  }
  if (unanswered.length > 0) throw new UnansweredLookups(where, unanswered);
  return objects;
}
