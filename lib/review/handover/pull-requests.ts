/**
 * What changes in Git. The first pull request marks the objects, so that Flux prunes none when the second takes them
 * away. The new Kustomization has the same field manager as the old, so its first apply removes the marks again.
 */
import { dataHeldBy } from '../../kube/data-kinds';
import { listAt, textAt } from '../../kube/fields';
import { compareText, valueAt, when } from '../../kube/json';
import { describeObject, groupOf, typeOf, type KubeObject } from '../../kube/object';
import type { SourceObject } from '../../yaml/manifests';
import { abridge } from '../diff/lists';
import type { Setting } from './helm-steps';
import { kubectlName, sh, stop, type Step } from './shell';

/** An object of a followed repository. */
export interface Owned extends SourceObject {
  readonly owner?: Owned;
  /** The chart's file that it came from. */
  readonly template?: string;
  /** Set on a HelmRelease that was rendered. */
  readonly release?: { readonly releaseName: string };
}

/** The objects of one Kustomization, or without an owner those of the folder at which Flux starts. */
export interface Part {
  readonly owner?: Owned;
  /** The HelmReleases whose releases are handed over. */
  readonly releases: readonly Owned[];
  /** What the synthesized cluster has too. */
  readonly taken: readonly Owned[];
  readonly staying: readonly Owned[];
}

const PRUNE = 'kustomize.toolkit.fluxcd.io/prune';

const isSuspended = ({ json }: Owned): boolean => valueAt(json.spec, ['suspend']) === true;
const isMarked = ({ json }: Owned): boolean => textAt(json.metadata, 'annotations', PRUNE) === 'disabled';
const placed = ({ json, locate }: Owned): string => `${describeObject(json)} (${locate([])})`;
const isSource = ({ json }: Owned): boolean => groupOf(json) === 'source.toolkit.fluxcd.io';

/** What holds data or keys is marked even if the program lacks it, in case its Kustomization goes. */
function toMark({ taken, staying }: Part): Owned[] {
  return [...taken, ...staying.filter(({ json }) => dataHeldBy(json) !== undefined || typeOf(json) === '/Secret')];
}

export function firstPullRequest(parts: readonly Part[]): Step {
  const edits = parts.flatMap((part) => {
    const [releases, marks] = [
      part.releases.filter((one) => !isSuspended(one)),
      toMark(part).filter((one) => !isMarked(one)),
    ];
    if (!part.owner) {
      return [
        ...releases.map((one) => `Set spec.suspend: true on ${placed(one)}.`),
        ...marks.map((one) => `Give ${placed(one)} the annotation ${PRUNE}: disabled.`),
      ];
    }
    const patches = [
      ...when(
        releases.length > 0,
        ...patch(
          `kind: HelmRelease, name: '${anyOf(releases.map(({ json }) => json.metadata.name))}'`,
          'metadata: { name: any }, spec: { suspend: true }',
        ),
      ),
      // By kind alone, since kustomize may change a name after it has patched.
      ...when(
        marks.length > 0,
        ...patch(
          `kind: '${anyOf(marks.map(({ json }) => json.kind))}'`,
          `metadata: { name: any, annotations: { ${PRUNE}: disabled } }`,
        ),
      ),
    ];
    return when(patches.length > 0, `Add to spec.patches of ${placed(part.owner)}:`, ...patches);
  });
  return {
    title: 'Merge the first pull request, which suspends the HelmReleases and protects what moves',
    notes: edits.length > 0 ? edits : ['The repository has all of it.'],
    commands: [],
  };
}

/** With a target, kustomize ignores the patch's own kind and name. */
function patch(target: string, fields: string): string[] {
  return [`  - target: { ${target} }`, `    patch: '{ apiVersion: v1, kind: Any, ${fields} }'`];
}

function anyOf(names: readonly string[]): string {
  return `(${[...new Set(names)]
    .sort(compareText)
    .map((name) => name.replace(/[^\w-]/g, '\\$&').replaceAll("'", "''"))
    .join('|')})`;
}

export function requireFirstPullRequest(parts: readonly Part[]): Step {
  const advice =
    'The first pull request is not applied to that object yet. Wait for Flux, or run groundwork handover again.';
  const require =
    (path: string, value: string) =>
    ({ json }: Owned): string =>
      sh`require ${`{${path}}`} ${value} ${kubectlName(json)}`;
  return {
    title: 'See that the cluster has the first pull request',
    notes: ['Let a running upgrade end.'],
    commands: [
      'require() {',
      '  field=$1 wanted=$2',
      '  shift 2',
      '  found=$(kubectl get "$@" -o "jsonpath=$field") || return',
      `  [ "$found" = "$wanted" ] || { echo "$*:" >&2; ${stop(advice)}; }`,
      '}',
      ...parts.flatMap(({ releases }) => releases).map(require('.spec.suspend', 'true')),
      ...parts.flatMap(toMark).map(require(`.metadata.annotations.${PRUNE.replaceAll('.', '\\.')}`, 'disabled')),
    ],
  };
}

/** @param waiting The objects that stay, and have a `dependsOn`. */
export function secondPullRequest(
  parts: readonly Part[],
  waiting: readonly Owned[],
  { synthesized = 'the cluster' }: Setting,
): Step {
  const isEmptied = ({ owner, staying }: Part): boolean => owner !== undefined && staying.every(isSource);
  const removals = parts.flatMap((part) => {
    const { owner, releases, taken, staying } = part;
    if (owner && isEmptied(part)) {
      const sources = staying.map(({ json }) => describeObject(json));
      return [
        `Remove ${placed(owner)}${sources.length > 0 ? `, once no other release needs ${abridge(sources, 4)}` : ''}.`,
      ];
    }
    const from = owner
      ? `Take the first pull request's patches out of ${placed(owner)}, and remove from it:`
      : 'Remove:';
    return [from, ...[...releases, ...taken].map((one) => `  ${placed(one)}`)];
  });
  const gone = parts
    .flatMap((part) => [...part.releases, ...(part.owner && isEmptied(part) ? [part.owner] : [])])
    .map(({ json }) => json);
  const dependencies = waiting
    .filter(({ json }) => !gone.some((other) => describeObject(other) === describeObject(json)))
    .flatMap((one) =>
      gone
        .filter((other) => dependsOn(one.json, other))
        .map(({ metadata }) => `Take ${metadata.name} out of the dependsOn of ${placed(one)}.`),
    );
  return {
    title: 'Merge the second pull request, which switches to the synthesized objects',
    notes: [
      `Commit ${synthesized}, and copy its _flux/root.yaml into the folder at which Flux starts.`,
      ...removals,
      ...dependencies,
      'Flux then deletes the HelmReleases while they are suspended, which uninstalls nothing. Upgrade in a later commit.',
    ],
    commands: [],
  };
}

function dependsOn({ kind, metadata, spec }: KubeObject, other: KubeObject): boolean {
  const isIt = (entry: unknown): boolean =>
    textAt(entry, 'name') === other.metadata.name &&
    (textAt(entry, 'namespace') ?? metadata.namespace) === other.metadata.namespace;
  return kind === other.kind && listAt(spec, 'dependsOn').some(isIt);
}
