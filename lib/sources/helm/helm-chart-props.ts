import * as z from 'zod';
import { capability } from '../../core/cluster-props';
import type { SettingProblem } from '../../core/component';
import { duration } from '../../core/delivery-props';
import { dnsLabel, dnsName, fragment, group, text } from '../../core/props';
import { release } from '../../core/release-props';
import { when, type JsonMap } from '../../kube/json';

export const helmChartProps = group({
  /** The URL of the chart's repository, of the OCI registry path that holds it, or with `git`, of its Git repository. */
  repository: text(
    'an https://, http://, oci:// or ssh:// URL without a password',
    /^(?:(?:https?|oci):\/\/|ssh:\/\/(?:[\w.-]+@)?)[^\s/@]+(?:\/\S*)?$/,
  ),
  /** The name of the chart in the repository. With `git`, its folder there, or `.` for the root. */
  chart: text('the name of a chart, such as "cert-manager"', /^(?:\.|(?:\.\/)?\w[\w./-]*)$/),
  /** The version of the chart, or a range of versions. With `git`, the tag, branch or commit. */
  version: z.string().min(1),
  /** Takes the chart from Git, and says what `version` names there. */
  git: z.enum(['tag', 'branch', 'commit']).optional(),
  /** The Secret in `namespace` with which Flux logs in to the repository. Argo CD keeps logins in its own settings. */
  secret: dnsName.optional(),
  /** The namespace to install into. */
  namespace: dnsLabel,
  /** Helm's name for the release. By default the name of the release's folder. */
  releaseName: dnsLabel.optional(),
  /** The chart's values. They are written as they are, so keep secrets out of them. */
  values: fragment<JsonMap>('values').default({}),
  /** What the chart gives the cluster. Name an API group to put the objects of that group after the chart. */
  provides: z.array(capability).default([]),
  /** What must be ready before the chart is installed. */
  requires: z.array(capability).default([]),
  /** What nothing else in the cluster may provide. */
  conflicts: z.array(capability).default([]),
  /** The chart's pods need the `privileged` Pod Security level, so a Namespace that synthesis adds allows it. */
  privileged: z.boolean().default(false),
  /** Other namespaces that the chart makes itself. Synthesis does not add them, and their users wait for the chart. */
  createsNamespaces: z.array(dnsLabel).default([]),
  /** How long Flux gives Helm to install or upgrade the chart. */
  timeout: duration.default('10m'),
  /** The release's own settings. */
  release,
});

export interface HelmChartProps extends z.input<typeof helmChartProps> {}
export type HelmChartConfig = z.output<typeof helmChartProps>;

/** What is wrong across the props. */
export function helmChartProblems(config: HelmChartConfig): SettingProblem[] {
  const { repository, chart, version, git, namespace, createsNamespaces } = config;
  const problem = (isThere: unknown, setting: string, message: string): SettingProblem[] =>
    when(isThere, { setting, message });
  return [
    ...problem(
      createsNamespaces.includes(namespace),
      'createsNamespaces',
      `"${namespace}" must exist before the chart is installed into it. Turn the chart's own Namespace off in its values.`,
    ),
    ...problem(
      !git && repository.startsWith('ssh:'),
      'git',
      "is missing, and the repository is Git's. Say whether the version is a tag, a branch or a commit.",
    ),
    ...problem(
      !git && chart.startsWith('.'),
      'chart',
      `"${chart}" is a path, which only a Git repository has. Give the chart's name, or set git.`,
    ),
    ...problem(git && repository.startsWith('oci:'), 'git', 'does not go with an oci:// repository. Remove it.'),
    ...problem(
      git === 'commit' && !/^(?:[\da-f]{40}|[\da-f]{64})$/.test(version),
      'version',
      `"${version}" is not the full hash of a commit. Give all its digits.`,
    ),
  ];
}
