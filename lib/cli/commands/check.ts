import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import type { Surroundings } from '../../review/checks/inventory';
import type { FieldPath, Finding } from '../../review/checks/rule';
import { BUILT_IN_RULES } from '../../review/checks/rules';
import { formatFinding, runRules, versionOf } from '../../review/checks/run';
import { describeUnchecked, readSchemas, uncheckedKinds } from '../../review/checks/schemas';
import { GroundworkError, suggest, throwIfAny } from '../../kube/errors';
import { textAt } from '../../kube/fields';
import { formatPath } from '../../kube/field-path';
import type { KubeObject } from '../../kube/object';
import { NEWEST_MINOR } from '../../kube/version';
import { RECORD } from '../../output/record';
import { isManifestFile, readManifests, type SourceObject } from '../../yaml/manifests';
import { noObjectsIn } from '../empty-input';
import { formatOption, painter, printJson } from '../format';
import { counted } from '../../core/counted';
import { EXIT } from '../report';

interface Options {
  readonly kubeVersion?: string;
  readonly provides?: string[];
  readonly schemas?: string[];
  readonly skip?: string[];
  readonly strict?: boolean;
  readonly format: string;
}

interface Located extends Finding {
  readonly where: string;
}

const commaList = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(',').flatMap((item) => item.trim() || []),
];

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export const command = new Command('check')
  .description('Find mistakes in any manifests, offline.')
  .argument('<path>', 'a file, a folder, or - for standard input')
  .option('--kube-version <version>', `the Kubernetes version (default: 1.${NEWEST_MINOR})`)
  .option('--provides <names>', 'capabilities or API groups that the cluster has, separated by commas', commaList)
  .option('--schemas <path>', "a file or a folder of the cluster's CRDs, to check against; may be repeated", repeated)
  .option('--skip <rules>', 'rules to leave out, separated by commas', commaList)
  .option('--strict', 'exit with 1 on warnings too')
  .addOption(formatOption())
  .addHelpText('after', '\nExample:\n  helm template my-release ./chart | groundwork check - --kube-version 1.31')
  .action(
    (path: string, { kubeVersion, provides = [], schemas: schemaPaths = [], skip = [], strict, format }: Options) => {
      const version = versionOf(kubeVersion, '--kube-version');
      refuseUnknownRules(skip);
      const clusters = clusterFolders(path).map((folder) => readManifests(folder));
      if (clusters.flat().length === 0) throw new GroundworkError(noObjectsIn(path));
      const schemas = readSchemas(schemaPaths, '--schemas');
      const groups = schemas.flatMap((crd) => textAt(crd, 'spec', 'group') ?? []);
      const findings = clusters
        .flatMap((sources) => locatedFindings(sources, { version, schemas, provides: [...provides, ...groups] }))
        .filter(({ rule }) => !skip.includes(rule));
      const errors = findings.filter(({ severity }) => severity === 'error').length;
      const counts = { objects: clusters.flat().length, errors, warnings: findings.length - errors };
      const kinds = clusters.flatMap((sources) =>
        uncheckedKinds(
          sources.map(({ json }) => json),
          schemas,
        ),
      );
      const unchecked = [...new Set(kinds)].sort();
      if (format === 'json') printJson({ ...counts, unchecked, findings: findings.map(toJson) });
      else printText(findings, counts, unchecked);
      if (strict ? findings.length > 0 : errors > 0) process.exitCode = EXIT.findings;
    },
  );

function refuseUnknownRules(names: readonly string[]): void {
  const ids = BUILT_IN_RULES.map(({ id }) => id);
  const unknown = names.filter((name) => !ids.includes(name));
  throwIfAny(unknown.map((name) => ({ where: '--skip', message: `"${name}" is not a rule. ${suggest(name, ids)}` })));
}

/** An output folder holds several clusters, whose objects never meet. Any other path is one cluster. */
function clusterFolders(path: string): string[] {
  if (path === '-' || !existsSync(`${path}/.`)) return [path];
  const entries = readdirSync(path)
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => join(path, name));
  const visible = entries.filter((entry) => existsSync(`${entry}/.`) || isManifestFile(entry));
  return visible.some((entry) => existsSync(join(entry, RECORD))) ? visible : [path];
}

/** In the order of the input. */
function locatedFindings(sources: readonly SourceObject[], known: Surroundings): Located[] {
  const positions = new Map(sources.map(({ json }, index) => [json, index]));
  const positionOf = (object: KubeObject): number => positions.get(object) ?? 0;
  const locate = (object: KubeObject, path: FieldPath = []): string => sources[positionOf(object)]?.locate(path) ?? '';
  return runRules([...positions.keys()], { ...known, originOf: locate })
    .sort((a, b) => positionOf(a.object) - positionOf(b.object))
    .map((finding) => ({ ...finding, where: locate(finding.object, finding.path) }));
}

function toJson({ rule, severity, where, object, path, message, reason, mend }: Located): object {
  const { apiVersion, kind, metadata } = object;
  const identity = { apiVersion, kind, namespace: metadata.namespace, name: metadata.name };
  return { rule, severity, where, object: identity, field: formatPath(path), message, reason, mend };
}

function printText(
  findings: readonly Located[],
  counts: Record<'objects' | 'errors' | 'warnings', number>,
  unchecked: readonly string[],
): void {
  const paint = painter();
  const lines = findings.map((finding) => {
    const severity = paint(finding.severity === 'error' ? 'red' : 'yellow', finding.severity);
    return `${severity}: ${finding.where}: ${formatFinding(finding)}`;
  });
  if (unchecked.length > 0) lines.push(`${describeUnchecked(unchecked)} Give their CRDs with --schemas.`);
  const summary = `${counted(counts.objects, 'object')}: ${counted(counts.errors, 'error')}, ${counted(counts.warnings, 'warning')}`;
  process.stdout.write(`${[...lines, paint('bold', summary)].join('\n')}\n`);
}
