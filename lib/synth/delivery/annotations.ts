/** What the GitOps tools must know of single objects. */
import { kubeVersionOf } from '../../core/cluster';
import type { ClusterFacts } from '../../core/cluster-props';
import type { PlainObject } from '../model';
import type { Delivery } from '../../core/delivery-props';
import type { ReleaseSettings } from '../../core/release-props';
import type { OrderedRelease } from '../order';
import { APPLICATION, CRD, JOB } from '../../kube/well-known';
import type { Stage } from '../order/stages';
import { dataHeldBy } from '../../kube/data-kinds';
import {
  FLUX_APPLY,
  FLUX_FORCE,
  GUARDED,
  isCreatedOnce,
  NEVER_PRUNED,
  OUTLIVES_ROOT,
  SYNC_OPTIONS,
  SYNC_WAVE,
  yieldingTo,
} from '../../kube/gitops-annotations';
import { deepCopy, isMap } from '../../kube/json';
import { typeOf, type KubeObject } from '../../kube/object';
import { withoutAutomation } from './application';
import { withInstallHookOnce } from './hooks';
import { awaitsController, hasHealth } from './readiness';
import { storedForm } from './stored-form';
import { forSubstitution } from './substitution';
import { hasGuardedStage, type Unit } from './units';

type Annotations = Record<string, string>;

/** A Job cannot change, so a changed one is made anew. */
const RECREATE: Record<Delivery['tool'], Annotations | undefined> = {
  kubectl: undefined,
  flux: { [FLUX_FORCE]: 'enabled' },
  'argo-cd': { [SYNC_OPTIONS]: 'Force=true,Replace=true' },
};

/**
 * An empty Secret is there for a controller to fill. It also needs some field that the applier owns: the API server
 * takes an object without one for unmanaged, and rewrites it on the next apply.
 */
const FILLED_ELSEWHERE: Annotations = { [FLUX_APPLY]: 'Merge' };

function annotationsFor(object: KubeObject, tool: Delivery['tool']): Annotations | undefined {
  const type = typeOf(object);
  if (dataHeldBy(object)) return NEVER_PRUNED;
  if (type === JOB) return isCreatedOnce(object) ? undefined : RECREATE[tool];
  return type === '/Secret' && !object.type && !object.data && !object.stringData ? FILLED_ELSEWHERE : undefined;
}

function deliveredForm(object: KubeObject, { substitute }: ReleaseSettings, facts: ClusterFacts): KubeObject {
  const type = typeOf(object);
  let json = type === CRD ? storedForm(object, kubeVersionOf(facts)) : object;
  if (type === JOB && isMap(json.spec) && 'ttlSecondsAfterFinished' in json.spec) {
    // A tool that finds the Job gone makes it, and so runs it, again.
    const wouldRerun = facts.delivery.tool !== 'kubectl' || isCreatedOnce(json);
    const isArgoHook = facts.delivery.tool === 'argo-cd' && json.metadata.annotations?.['argocd.argoproj.io/hook'];
    if (wouldRerun && !isArgoHook)
      json = deepCopy({ ...json, spec: { ...json.spec, ttlSecondsAfterFinished: undefined } });
  }
  return substitute ? forSubstitution(json, substitute) : json;
}

/** The releases of a unit, with their objects as they are delivered. */
export function annotateUnit(unit: Unit, facts: ClusterFacts): OrderedRelease[] {
  const { tool } = facts.delivery;
  const hasLaterWave = hasGuardedStage(unit);

  function deliver(given: PlainObject, { declared }: OrderedRelease, stage: Stage): PlainObject {
    const json = given.encrypted ? given.json : withInstallHookOnce(given.json, tool);
    const type = typeOf(json);
    const isGuarded = stage.name === 'guarded';
    // A chart's Application is a child of the root, as a release's is.
    if (tool === 'argo-cd' && declared.installsChart && type === APPLICATION) {
      const child = unit.settings.suspend ? { ...given, json: withoutAutomation(json) } : given;
      return annotated(child, { [SYNC_WAVE]: String(unit.wave), ...OUTLIVES_ROOT });
    }
    return annotated(given.encrypted ? given : { ...given, json: deliveredForm(json, declared.settings, facts) }, {
      ...annotationsFor(json, tool),
      ...(tool === 'flux' && isGuarded && { [GUARDED.key]: GUARDED.value }),
      ...(tool === 'argo-cd' && declared.installsChart && { [SYNC_WAVE]: String(unit.wave) }),
      ...(tool === 'argo-cd' &&
        !declared.installsChart &&
        argoCdOrder(json, isGuarded, hasLaterWave, declared.holdsHooks)),
    });
  }

  return unit.releases.map((release) => {
    const stages = release.stages.map((stage) => ({
      ...stage,
      objects: stage.objects.map((object) => deliver(object, release, stage)),
    }));
    return { ...release, stages, objects: stages.flatMap(({ objects }) => objects) };
  });
}

/**
 * Argo CD applies CRDs first by itself. Between the waves of one Application it waits even for an object whose health
 * it is told to ignore, so such an object goes in the last.
 */
function argoCdOrder(object: KubeObject, isGuarded: boolean, hasLaterWave: boolean, isHook?: boolean): Annotations {
  const holdsNothing = awaitsController(object) || (isHook && typeOf(object) !== JOB && hasHealth(object));
  return {
    ...((isGuarded || (holdsNothing && hasLaterWave)) && { [SYNC_WAVE]: '1' }),
    ...(holdsNothing && { 'argocd.argoproj.io/ignore-healthcheck': 'true' }),
  };
}

function annotated(object: PlainObject, added: Annotations): PlainObject {
  if (object.encrypted || Object.keys(added).length === 0) return object;
  const { json } = object;
  const annotations = { ...json.metadata.annotations, ...yieldingTo(json, added) };
  return { ...object, json: { ...json, metadata: { ...json.metadata, annotations } } };
}
