import { groupBy } from '../../kube/multimap';
import { counted } from '../../core/counted';
import { abridge } from './lists';
import { outline, summaryOf, type Entry, type Outline, type Section } from './outline';
import { hasDifferences, type Report, type Totals } from './report';
import { RISKS } from './risks';

export interface ClusterReport extends Report {
  /** Its folder. */
  readonly name: string;
  /** Set if only one side has the cluster. */
  readonly only?: 'old' | 'new';
}

/** All that `diff` says of several clusters. */
export interface FleetReport extends Pick<Report, 'summary'> {
  readonly clusters: readonly ClusterReport[];
}

/** One thing that is said of one cluster: an entry of a section, or one line below an entry. */
interface Statement {
  readonly cluster: string;
  readonly section: Section;
  /** Its words as they are, and with the cluster's own name taken out. */
  readonly forms: readonly [string, string];
}

type Words = [title: string, subject: string, text: string, detail: string];

const OWN_NAME = '<cluster>';
const NAMES_PER_LINE = 8;
const REMOVED: Omit<Section, 'entries'> = {
  title: 'Clusters that are removed',
  weight: 'risk',
  advice: ['Flux and Argo CD find the path gone and stop, so these keep running as they are.'],
};

export function fleetReport(clusters: readonly ClusterReport[]): FleetReport {
  const total = (key: keyof Report['summary']): number => clusters.reduce((sum, { summary }) => sum + summary[key], 0);
  return {
    summary: {
      added: total('added'),
      changed: total('changed'),
      removed: total('removed'),
      unchanged: total('unchanged'),
    },
    // Nothing is pruned from a cluster whose whole folder goes.
    clusters: clusters.map((cluster) => (cluster.only === 'old' ? { ...cluster, risks: [], kept: [] } : cluster)),
  };
}

export function outlineOf(report: Report | FleetReport): Outline {
  return 'clusters' in report ? fleetOutline(report) : outline(report);
}

/** Says each thing once, with the clusters that it is true of. What few of them share comes first. */
function fleetOutline(fleet: FleetReport): Outline {
  const present = fleet.clusters.filter(({ only }) => only !== 'old');
  const names = present.map(({ name }) => name);
  const said = mostShared(present.flatMap(statementsOf));
  const gone = fleet.clusters.filter(({ only }) => only === 'old').map(({ name }) => ({ subject: name }));
  const differing = fleet.clusters.filter(hasDifferences).length;
  const count = counted(fleet.clusters.length, 'cluster');
  const sections = sectionsOf(said, names);
  if (differing === 0) return { sections, summary: summaryOf(fleet).replace(/\.$/, ` of ${count}.`) };

  return {
    sections: [
      { ...REMOVED, entries: gone },
      ...sections.filter(({ weight }) => weight === 'risk'),
      { title: 'Clusters, by what changes in them', weight: 'notice', entries: clusterEntries(present, said) },
      ...sections.filter(({ weight }) => weight !== 'risk'),
    ],
    summary: `${differing} of ${count} ${differing === 1 ? 'differs' : 'differ'}: ${countsOf(fleet)}, ${fleet.summary.unchanged} unchanged.`,
  };
}

function statementsOf(report: ClusterReport): Statement[] {
  const name = report.name.replace(/.*\//, '').replace(/\W/g, '\\$&');
  const ownName = new RegExp(`(?<![A-Za-z\\d])${name}(?![A-Za-z\\d])`, 'g');
  return outline(report).sections.flatMap((section) =>
    section.entries.flatMap(({ subject = '', text = '', details = [''] }) =>
      details.map((detail): Statement => {
        const words = [subject, text, detail];
        const general = words.map((word) => word.replace(ownName, OWN_NAME));
        const forms = [JSON.stringify([section.title, ...words]), JSON.stringify([section.title, ...general])] as const;
        return { cluster: report.name, section, forms };
      }),
    ),
  );
}

/** Statements by their words. A cluster's name is taken out only where that makes more clusters say the same. */
function mostShared(statements: readonly Statement[]): Map<string, Statement[]> {
  const [literal, general] = [
    groupBy(statements, ({ forms }) => forms[0]),
    groupBy(statements, ({ forms }) => forms[1]),
  ];
  return groupBy(statements, ({ forms: [own, other] }) =>
    (general.get(other)?.length ?? 0) > (literal.get(own)?.length ?? 0) ? other : own,
  );
}

function sectionsOf(said: ReadonlyMap<string, readonly Statement[]>, all: readonly string[]): Section[] {
  const sections = new Map<string, { section: Section; clusters: string[]; lines: Words[] }>();
  for (const [words, statements] of said) {
    const clusters = [...new Set(statements.map(({ cluster }) => cluster))];
    for (const { section } of statements.slice(0, 1)) {
      const key = JSON.stringify([section.title, clusters]);
      const shared = sections.get(key) ?? { section, clusters, lines: [] };
      sections.set(key, shared);
      shared.lines.push(JSON.parse(words) as Words);
    }
  }
  return [...sections.values()]
    .sort((a, b) => rankOf(a.section) - rankOf(b.section) || a.clusters.length - b.clusters.length)
    .map(({ section, clusters, lines }) => ({ ...section, scope: scopeOf(clusters, all), entries: entriesOf(lines) }));
}

/** Keeps the order of one cluster's report. */
function rankOf({ title, weight }: Section): number {
  return weight === 'risk' ? RISKS.findIndex((risk) => risk.title === title) : RISKS.length + Number(weight === 'rest');
}

function entriesOf(lines: readonly Words[]): Entry[] {
  return [...groupBy(lines, ([, subject, text]) => `${subject}\n${text}`).values()].map((group) => {
    const [, subject, text] = group[0] ?? [];
    return { subject, text, details: group.map(([, , , detail]) => detail).filter(Boolean) };
  });
}

function scopeOf(clusters: readonly string[], all: readonly string[]): string {
  if (clusters.length === 1) return `${all.length > 1 ? 'only ' : ''}in ${clusters.join()}`;
  if (clusters.length === all.length) return `in all ${all.length} clusters`;
  const others = all.filter((name) => !clusters.includes(name));
  const list = others.length < clusters.length / 2 ? `all but ${abridge(others, 8)}` : abridge(clusters, 8);
  return `in ${clusters.length} clusters: ${list}`;
}

/** Every cluster's name, beside those of which exactly the same is said. */
function clusterEntries(clusters: readonly ClusterReport[], said: ReadonlyMap<string, readonly Statement[]>): Entry[] {
  const signatures = new Map<string, string>();
  for (const [index, statements] of [...said.values()].entries()) {
    for (const { cluster } of statements) signatures.set(cluster, `${signatures.get(cluster) ?? ''} ${index}`);
  }
  const groups = [...groupBy(clusters, ({ name, only }) => `${only ?? ''}${signatures.get(name) ?? ''}`).values()];
  const differs = (group: readonly ClusterReport[]): number => Number(group.some(hasDifferences));
  return groups.sort((a, b) => differs(b) - differs(a) || a.length - b.length).flatMap(describeGroup);
}

function describeGroup(group: readonly ClusterReport[]): Entry[] {
  const [first] = group;
  if (!first) return [];
  const counts = first.only ? `new, with ${counted(first.summary.added, 'object')}` : countsOf(first);
  const text = hasDifferences(first) ? counts : 'no differences';
  if (group.length === 1) return [{ subject: first.name, text }];
  const names = group.map(({ name }) => name);
  const starts = [...names.keys()].filter((index) => index % NAMES_PER_LINE === 0);
  const details = starts.map((start) => names.slice(start, start + NAMES_PER_LINE).join(', '));
  return [{ text: `${group.length} clusters alike: ${text}`, details }];
}

function countsOf({ summary: { added, changed, removed } }: Totals): string {
  return `${changed} changed, ${added} added, ${removed} removed`;
}
