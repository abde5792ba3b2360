/** A chart's objects, as an owner installs it. */
import { isDeepStrictEqual } from 'node:util';
import { hookEventsOf } from '../../../kube/hooks';
import { valueAt, type JsonMap } from '../../../kube/json';
import type { KubeObject } from '../../../kube/object';
import { catalogueFor } from '../../../review/checks/schema/catalogue';
import type { SourceDocument } from '../../../yaml/documents';
import type { SourceObject } from '../../../yaml/manifests';
import { isInCrdsFolder } from '../../helm/rendering';
import { Layers, pathsIn } from '../../values/layers';
import type { Context, Expansion } from '../expansion';
import { Broken, orBroken, OutOfReach } from '../failure';
import type { HelmAnswer, HelmRequest } from './helm';
import type { ChartAtHand } from './store';

export interface Installation {
  readonly chart: ChartAtHand;
  readonly owner: SourceObject;
  /** Where a person sets its values. */
  readonly where: () => string;
  readonly releaseName: string;
  readonly namespace: string;
  /** The later win. */
  readonly layers: readonly SourceDocument[];
  /** A layer is missing, since only the cluster has it. */
  readonly isInexact?: boolean;
  /** Helm is not told what the cluster serves. */
  readonly isBlind?: boolean;
  readonly skipCrds?: boolean;
  readonly skipSchema?: boolean;
  readonly kubeVersion?: string;
  readonly apis?: readonly string[];
}

export function isHook(object: KubeObject): boolean {
  return hookEventsOf(object).length > 0;
}

export async function renderRelease(context: Context, installation: Installation): Promise<Expansion> {
  const { chart, owner, where, releaseName, namespace, skipCrds, skipSchema } = installation;
  const { unknowns, helm, version } = context;
  const layers = orBroken(() => new Layers(installation.layers));
  const values = layers.merged;
  const { asks, looksUp } = await helm.traitsOf(chart);
  const groups = new Set(installation.isBlind ? [] : asks.map((api) => api.split('/')[0]));
  const served = context.ask(({ apis }) =>
    (groups.size > 0 ? [...apis] : []).filter((api) => groups.has(api.split('/')[0])).sort(),
  );
  // An alpha or beta API of Kubernetes' own is off unless it was turned on.
  const kinds = [...catalogueFor(version).kinds.keys()].filter((api) => /(?:^|\/)v\d+\/\w+$/.test(api));
  const stable = installation.isBlind ? [] : [...new Set(kinds.flatMap((api) => [api.replace(/\/\w+$/, ''), api]))];

  let apis = [...served, ...(installation.apis ?? [])];
  const render = (changes: Partial<HelmRequest> = {}): Promise<HelmAnswer> =>
    helm.render(chart, {
      ...unknowns.hide({ releaseName, namespace, values }),
      kubeVersion: installation.kubeVersion ?? context.options.kubeVersion ?? version.toString(),
      apis: [...stable, ...apis],
      skipSchema,
      ...changes,
    });
  const restsOnUnknown = (failure: string): boolean =>
    installation.isInexact === true ||
    unknowns.reveal(failure) !== failure ||
    pathsIn(values).some((path) => unknowns.isWhole(valueAt(values, path)) && failure.includes(String(path.at(-1))));

  let answer = await render();
  if (answer.failure?.includes('schema') && restsOnUnknown(answer.failure)) answer = await render({ skipSchema: true });
  // A chart may insist on CRDs that were installed by hand, or by a chart that has yet to be rendered.
  const insisted = asks.filter((api) => api.includes('/') && !apis.includes(api));
  if (answer.failure !== undefined && /\bCRD|\bAPI|\/v\d/i.test(answer.failure) && insisted.length > 0) {
    apis = [...apis, ...insisted];
    const second = await render();
    if (second.failure === undefined) answer = second;
  }
  if (answer.failure !== undefined) {
    const reason = unknowns.reveal(answer.failure).replace(/\s+/g, ' ').replace(/\.?$/, '.');
    if (reason.includes('requires kubeVersion') && context.options.kubeVersion === undefined) {
      throw new OutOfReach(`${reason} State the cluster's with --kube-version.`);
    }
    if (restsOnUnknown(answer.failure) || (looksUp && reason.includes('execution error'))) {
      throw new OutOfReach(`Helm cannot render it without what only the cluster knows: ${reason}`);
    }
    throw new Broken(`Helm cannot render it: ${reason}`, where());
  }

  const isLeftOut = (json: KubeObject, template: string): boolean =>
    (skipCrds === true && isInCrdsFolder(template)) ||
    (isHook(json) && hookEventsOf(json).every((event) => event.startsWith('test')));
  const rendered = answer.objects.map(({ json, template }) => ({ json: unknowns.revealIn(json), template }));
  const asked = apis.filter((api) => asks.includes(api) && !stable.includes(api));
  return {
    objects: rendered
      .filter(({ json, template }) => !isLeftOut(json, template))
      .map(({ json, template }) => ({
        json,
        template,
        locate: (path) => placeInValues(layers, json, path) ?? where(),
      })),
    release: { chart, releaseName, namespace, values, apis: asked, rendered: rendered.map(({ json }) => json) },
    unreadValues: answer.unread.map(({ setting, message }) => {
      const path = setting.split('.').slice(1);
      const place = layers.locate(path);
      const isOwn = valueAt(owner.json, ['spec', 'values', ...path]) !== undefined;
      return isOwn
        ? { object: owner.json, path: ['spec', 'values', ...path], message }
        : { object: owner.json, where: place, message: `the value ${path.join('.')}: ${message}` };
    }),
  };
}

/** The line of the value that a field, or the nearest map around it, was passed through from. */
function placeInValues(layers: Layers, json: JsonMap, path: readonly PropertyKey[]): string | undefined {
  const value = valueAt(json, path);
  if (path.length === 0) return undefined;
  const alike = pathsIn(layers.merged).filter((keys) => isDeepStrictEqual(valueAt(layers.merged, keys), value));
  const source =
    layers.sourceOf(path, value) ?? (alike.length === 1 && typeof value === 'string' ? alike[0] : undefined);
  return source ? layers.locate(source) : placeInValues(layers, json, path.slice(0, -1));
}
