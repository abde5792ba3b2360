/** The forms in which a pull request shows findings on its lines. */
import { existsSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { sha256 } from '../../kube/checksum';
import { formatPath } from '../../kube/field-path';
import { identityOf } from '../../kube/object';
import { printable } from '../../kube/printable';
import { packageInfo } from '../package-info';
import { describeFinding, notesOf, summaryOf, type Located, type Report } from './report';

interface Place {
  readonly file: string;
  readonly line: number;
}

/** GitHub wants a path from the top of the checkout. Standard input and a Git revision have none. */
function placeOf({ where }: Located): Place | undefined {
  const [, file = '', line = '1'] = /^(.*?)(?::(\d+))?$/s.exec(where) ?? [];
  if (!existsSync(file)) return undefined;
  const fromTop = relative(process.env.GITHUB_WORKSPACE ?? '.', resolve(file));
  return { file: fromTop.split(sep).join('/'), line: Number(line) };
}

function workflowCommand(name: string, properties: Record<string, string | number>, message: string): string {
  const escape = (text: string, special: RegExp): string => printable(text.replace(special, encodeURIComponent));
  const settings = Object.entries(properties).map(([key, value]) => `${key}=${escape(String(value), /[%\r\n:,]/g)}`);
  return `::${name} ${settings.join(',')}::${escape(message, /[%\r\n]/g)}`;
}

/** GitHub's workflow commands. The log shows only their messages, so each has its place too. */
export function asGitHub(report: Report): string[] {
  // GitHub shows only the first few.
  const errorsFirst = report.findings.toSorted(
    (a, b) => Number(a.severity !== 'error') - Number(b.severity !== 'error'),
  );
  return [
    ...errorsFirst.map((finding) =>
      workflowCommand(
        finding.severity,
        { ...placeOf(finding), title: finding.rule },
        `${finding.where}: ${describeFinding(finding)}`,
      ),
    ),
    ...notesOf(report).map((note) => workflowCommand('notice', { title: 'not checked' }, note)),
    summaryOf(report),
  ];
}

function sarifResult(finding: Located): object {
  const { rule, severity, where, object, path } = finding;
  const { file, line } = placeOf(finding) ?? {
    file: where.replace(/:\d+$/, ''),
    line: Number(/:(\d+)$/.exec(where)?.[1] ?? 1),
  };
  const artifactLocation = { uri: file.split('/').map(encodeURIComponent).join('/') };
  return {
    ruleId: rule,
    level: severity,
    // SARIF reads braces as placeholders, and brackets as links.
    message: { text: describeFinding(finding).replace(/[{}]/g, '$&$&').replace(/[[\]]/g, '\\$&') },
    locations: [{ physicalLocation: { artifactLocation, region: { startLine: line } } }],
    partialFingerprints: { 'objectField/v1': sha256(`${identityOf(object)} ${formatPath(path)}`) },
  };
}

export function asSarif(report: Report): object {
  const { name, version } = packageInfo();
  const reasons = new Map(report.findings.map(({ rule, reason }) => [rule, reason]));
  const rules = [...reasons].map(([id, text]) => ({ id, shortDescription: { text } }));
  const toolExecutionNotifications = notesOf(report).map((text) => ({ level: 'note', message: { text } }));
  const run = {
    tool: { driver: { name, version, rules } },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
    results: report.findings.map(sarifResult),
  };
  return { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
}
