/** Handing over all of a Flux repository that a synthesized cluster has too. */
import { GroundworkError } from '../../kube/errors';
import { listAt, textAt } from '../../kube/fields';
import { isHelmRelease, targetOf } from '../../kube/helm-release';
import { hookEventsOf } from '../../kube/hooks';
import { when } from '../../kube/json';
import { groupBy } from '../../kube/multimap';
import { describeObject, identityOf, type KubeObject } from '../../kube/object';
import { asStored } from '../diff/comparison';
import { toolOf } from '../diff/deliveries';
import { asComparable, generatedObjects } from './adoption';
import { leaveHelm, type Leaving, type Setting } from './helm-steps';
import { checkInstalledPods } from './installed-pods';
import { checkLiveState } from './live-steps';
import { firstPullRequest, requireFirstPullRequest, secondPullRequest, type Owned, type Part } from './pull-requests';
import type { InstalledRelease } from './release';
import { reviewSwitch, type Handover } from './review';

export interface RepositoryHandover extends Handover {
  readonly releases: readonly InstalledRelease[];
}

/** A followed repository. */
export interface Running {
  readonly objects: readonly Owned[];
  /** What could not be followed, with the object that it belongs to. */
  readonly gaps: readonly {
    readonly owner?: Owned;
    readonly where: string;
    readonly message: string;
    readonly extent: 'all' | 'part';
  }[];
}

/** A release is handed over if the synthesized cluster has one of its objects, and not its HelmRelease. */
export function planRepositoryHandover(
  { objects, gaps }: Running,
  synthesized: readonly KubeObject[],
  setting: Setting,
): RepositoryHandover {
  const keyOf = (json: KubeObject): string => identityOf(asStored(json));
  const stated = new Set(synthesized.map(keyOf));
  const isTaken = ({ json }: Owned): boolean => stated.has(keyOf(json));
  const isOfChart = ({ owner }: Owned): boolean => owner !== undefined && isHelmRelease(owner.json);
  const foreign = objects.find((one) => isTaken(one) && one.owner && toolOf(one.owner.json) === 'Argo CD');
  if (foreign) {
    const message = `${describeObject(foreign.json)} is Argo CD's, and --follow plans a switch only under Flux. Argo CD makes no Helm release, so none needs a handover.`;
    throw new GroundworkError({ where: foreign.locate([]), message });
  }

  const ofCharts = groupBy(objects.filter(isOfChart), ({ owner }) => (owner ? keyOf(owner.json) : ''));
  const charts = objects
    .filter((one) => isHelmRelease(one.json) && !isTaken(one))
    .map((holder) => ({ holder, manifest: (ofCharts.get(keyOf(holder.json)) ?? []).filter(isInManifest) }))
    .filter(({ manifest }) => manifest.some(isTaken))
    .map(({ holder, manifest }) => ({ holder, installed: manifest.map(({ json }) => asStored(json)) }));
  const plain = objects.filter((one) => !isOfChart(one) && isTaken(one));
  if (charts.length + plain.length === 0) {
    const message = 'has no object of the repository, so nothing is handed over. Check that both are of one cluster.';
    throw new GroundworkError({ where: setting.synthesized ?? '', message });
  }

  const generated = new Set(charts.flatMap(({ installed }) => generatedObjects(installed, synthesized)));
  const chartCrds = objects.filter((one) => isOfChart(one) && isTaken(one) && isChartCrd(one));
  const running = [
    ...asComparable(
      charts.flatMap(({ installed }) => installed),
      synthesized,
    ),
    ...[...plain, ...chartCrds].map(({ json }) => json),
  ];
  const { report, needed, blocked } = reviewSwitch(running, synthesized, generated);
  const leaving = charts.map(({ holder, installed }): Leaving => ({
    release: releaseOf(ofCharts.get(keyOf(holder.json))?.[0]?.owner ?? holder),
    adopted: installed.filter((object) => !generated.has(object)),
    generated: installed.filter((object) => generated.has(object)),
    needed: installed.filter((object) => needed.has(object)),
  }));

  const going = new Set([...plain, ...charts.map(({ holder }) => holder)]);
  const parts = [
    ...groupBy(
      objects.filter((one) => !isOfChart(one)),
      ({ owner }) => (owner ? keyOf(owner.json) : ''),
    ).values(),
  ]
    .map((own): Part => ({
      owner: own[0]?.owner,
      releases: own.filter((one) => going.has(one) && !isTaken(one)),
      taken: own.filter(isTaken),
      staying: own.filter((one) => !going.has(one)),
    }))
    .filter(({ releases, taken }) => releases.length + taken.length > 0);

  const refusal =
    report.refusal ??
    (blocked ? 'Fix the immutable fields, strategies and renamed releases that the report names.' : undefined) ??
    unreadRival(gaps, synthesized, new Set(objects.map(({ json }) => keyOf(json))), keyOf);
  const steps = [
    firstPullRequest(parts),
    requireFirstPullRequest(parts),
    ...checkInstalledPods(leaving, setting),
    checkLiveState(leaving, synthesized, setting),
    ...leaveHelm(leaving, setting),
    secondPullRequest(
      parts,
      objects.filter((one) => !going.has(one) && listAt(one.json.spec, 'dependsOn').length > 0),
      setting,
    ),
  ];
  return {
    releases: leaving.map(({ release }) => release),
    ...report,
    unfollowed: gaps.map(({ where, message }) => `${where}: ${message}`),
    refusal,
    steps: when(!refusal, ...steps),
  };
}

function isChartCrd({ template = '' }: Owned): boolean {
  return /^[^/]+(\/charts\/[^/]+)*\/crds\//.test(template);
}

/** Helm's record of a release holds neither hooks nor what is in `crds/`. */
function isInManifest(object: Owned): boolean {
  return hookEventsOf(object.json).length === 0 && !isChartCrd(object);
}

function releaseOf({ json, release }: Owned): InstalledRelease {
  const { name, namespace, storageNamespace } = targetOf(json);
  const helmRelease = { name: json.metadata.name, namespace: json.metadata.namespace ?? 'default' };
  return { name: release?.releaseName ?? name, namespace, storageNamespace, helmRelease };
}

/** A release that could not be rendered may be the one that the seemingly new objects belong to. */
function unreadRival(
  gaps: Running['gaps'],
  synthesized: readonly KubeObject[],
  known: ReadonlySet<string>,
  keyOf: (json: KubeObject) => string,
): string | undefined {
  const namespaces = new Set(
    synthesized.filter((json) => !known.has(keyOf(json))).map(({ metadata }) => metadata.namespace),
  );
  const rival = gaps
    .flatMap(({ owner, extent }) => (extent === 'all' && owner ? owner.json : []))
    .find((json) => namespaces.has(textAt(json.spec, 'targetNamespace') ?? json.metadata.namespace));
  return (
    rival &&
    `${describeObject(rival)} could not be read, and may own objects that seem to be added. Make it readable, or hand its release over by itself first.`
  );
}
