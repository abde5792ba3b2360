/** Says how each application of the program compares with the repository. */
import { counted } from '../../../core/counted';
import { hookEventsOf } from '../../../kube/hooks';
import { compareText, when } from '../../../kube/json';
import { describeObject, podTemplatePath } from '../../../kube/object';
import { some } from '../../../sources/helm/unstable';
import { isGenerated } from './changes';
import type { Difference } from './comparison';
import type { Move } from './move';

const MAX_DIFFERENCES = 8;
const VERDICTS = { same: 'The same', different: 'Different', 'left-behind': 'Left behind' } as const;

export interface ApplicationReport {
  readonly name: string;
  readonly verdict: keyof typeof VERDICTS;
  /** The owner in the repository. */
  readonly from?: string;
  /** The construct in the program. */
  readonly as?: string;
  /** Why it is different or left behind. */
  readonly causes: readonly string[];
  readonly notes: readonly string[];
}

export function reportOn(move: Move, differences: readonly Difference[] = []): ApplicationReport {
  const { name, owner, chartObjects } = move.application;
  if (move.obstacle) return { name, verdict: 'left-behind', from: owner?.title, causes: [move.obstacle], notes: [] };
  return {
    name,
    verdict: differences.length > 0 ? 'different' : 'same',
    from: owner?.title,
    as: move.standIn?.className ?? (chartObjects.length > 0 ? 'RenderedChart' : 'Release'),
    causes: differences.map(({ text }) => `${text}.`),
    notes: [...move.notes, ...notesOn(move)],
  };
}

function notesOn({ application: { chartObjects }, settings, standIn }: Move): string[] {
  const objects = chartObjects.map(({ json }) => json);
  const generated = standIn ? [] : objects.filter(isGenerated).map(describeObject);
  const hooks = objects.filter(
    (object) => podTemplatePath(object) && hookEventsOf(object).some((event) => event.endsWith('-upgrade')),
  );
  return [
    ...when(
      generated.length > 0,
      `The chart generated ${some(generated)}, which stays in the cluster and is in no file. A new cluster needs a copy first.`,
    ),
    ...when(hooks.length > 0, `The switch runs its upgrade hooks once: ${some(hooks.map(describeObject))}.`),
    ...when(settings.suspend, 'It is suspended, since it is not applied automatically today either.'),
  ];
}

export function reportText(reports: readonly ApplicationReport[]): string[] {
  const sorted = reports.toSorted((a, b) => compareText(a.name, b.name));
  const linesOf = ({ name, from, as, causes, notes }: ApplicationReport): string[] => {
    const more = when(causes.length > MAX_DIFFERENCES, `And ${causes.length - MAX_DIFFERENCES} more.`);
    const details = [...causes.slice(0, MAX_DIFFERENCES), ...more, ...notes];
    return [
      `  ${name}: ${[from, as].filter(Boolean).join(' -> ') || 'plain objects'}`,
      ...details.map((line) => `    ${line.replace(/^[a-z](?=[a-z]*[ ,])/, (first) => first.toUpperCase())}`),
    ];
  };
  const sections = Object.entries(VERDICTS).map(([verdict, title]) => ({
    title,
    own: sorted.filter((one) => one.verdict === verdict),
  }));
  return [
    ...sections.flatMap(({ title, own }) => (own.length > 0 ? [title, ...own.flatMap(linesOf), ''] : [])),
    `${counted(reports.length, 'application')}: ${sections.map(({ title, own }) => `${own.length} ${title.toLowerCase()}`).join(', ')}`,
  ];
}
