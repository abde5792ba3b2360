import type { Construct } from 'constructs';
import { Cluster, deepCopy, GroundworkError, valueAt, type Release, type SettingProblem } from '../../kit';
import { mergeValues } from '../../kit/values';
import { versionsOf } from '../../core/versions';
import type { Problem } from '../../kube/errors';
import { formatPath } from '../../kube/field-path';
import type { ReadValues } from '../../sources/values/reader';
import { chartInputOf } from './chart-input';
import type { NativeContext, NativeForm } from './definition';
import type { Entry } from './selection';
import { clusterValuesOf, type Plan } from './settings';

/** The id of a release's construct, which is the same in both forms, so that its folder is. */
export function idOf({ name }: Entry, { config }: Plan): string {
  return config.releases[name]?.releaseName ?? name;
}

/** Builds a native release. Its problems are restated as those of the platform's setting that caused them. */
export function buildNative(
  platform: Construct,
  entry: Entry,
  form: NativeForm,
  plan: Plan,
  warn: (problem: SettingProblem) => void,
): Release {
  const { name, namespace, releaseName } = entry;
  const cluster = Cluster.of(platform);
  const own = deepCopy({ ...plan.config.releases[name]?.props });
  const context: NativeContext = {
    facts: cluster.facts,
    input: chartInputOf(entry, plan),
    clusterValues: clusterValuesOf(plan),
    has: (capability) => plan.selection.provides(capability) || cluster.has(capability, platform),
    warn: (message) => warn({ setting: `releases.${name}.values`, message }),
  };

  let values: ReadValues<object> | undefined;
  const restate = (problem: Problem): SettingProblem => {
    const { setting = '', message } = problem;
    if (setting.startsWith('cluster.')) return { setting, message: `${message} The native ${name} needs that.` };
    const isProp = values && (setting === '' || valueAt(own, setting.split(/[.[]/, 1)) !== undefined);
    const below = isProp ? ['props', setting] : ['values', (values?.trace(problem) ?? problem).setting];
    return { setting: formatPath(['releases', name, ...below.filter((key): key is string => !!key)]), message };
  };

  try {
    const { distribution, version, controlPlane, network } = cluster.facts;
    const known = { distribution, version, controlPlane, network };
    const read = form.read(form.layers?.(context) ?? context.input.values, {
      release: releaseName,
      namespace,
      cluster: known,
    });
    for (const warning of read.warnings) warn(restate(warning));
    values = read;
    // Cozystack ships the default version of each chart.
    const shipped = { version: versionsOf(form.read.mapping.props)?.standard };
    const props = [shipped, read.props, form.adjust?.(context, read.cluster) ?? {}, own]
      .map((layer) => deepCopy({ ...layer }))
      .reduce(mergeValues, {});
    return new form.construct(platform, idOf(entry, plan), props);
  } catch (error) {
    if (!GroundworkError.is(error)) throw error;
    throw new GroundworkError(error.problems.map((problem) => ({ where: platform.node.path, ...restate(problem) })));
  }
}
