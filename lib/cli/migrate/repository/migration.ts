/** Turns a followed repository into a program, and tries that until all that is in it synthesizes. */
import type { ClusterProps } from '../../../core/cluster-props';
import { GroundworkError, suggest, throwIfAny, type Problem } from '../../../kube/errors';
import { compareText } from '../../../kube/json';
import { reportProgress } from '../../../kube/progress';
import { formatFinding } from '../../../review/checks/run';
import type { Followed } from '../../../sources/repository';
import { isWithin, objectsIn } from '../../../synth/model';
import type { ClusterPlan, Outcome } from '../../../synth/pipeline';
import { formatted } from '../code';
import { applicationsOf, chainOf, type Application } from './applications';
import { ChartFolders } from './chart-folders';
import { compareObjects, unescaped, type Difference } from './comparison';
import { declaration, sharedVariables } from './constants';
import { deliveryOf, settingsOf } from './delivery';
import { digestNotes, tracksDigests } from './digest';
import { mainFile } from './main-file';
import { idOf, type Move } from './move';
import { obstacleTo } from './obstacles';
import { releaseFile, RELEASES, type ReleaseFile, type Surroundings } from './release-file';
import { rejectStandIn, tryStandIn } from './stand-in';
import { Trial } from './trial';

export interface MigrationOptions {
  readonly cluster: string;
  /** The program's folder. */
  readonly output: string;
  /** Where its output will be in the repository. */
  readonly deliveredFrom: string;
  readonly only?: readonly string[];
  readonly facts: ClusterProps;
}

export interface Migration {
  /** By their paths from the program's folder. None if every application is left behind. */
  readonly files: ReadonlyMap<string, Buffer>;
  readonly moves: readonly Move[];
  readonly differences: ReadonlyMap<Move, readonly Difference[]>;
}

export async function migrateRepository(followed: Followed, options: MigrationOptions): Promise<Migration> {
  const { cluster, output, deliveredFrom, only } = options;
  const delivery = deliveryOf(followed, cluster, deliveredFrom);
  const all = applicationsOf(followed);
  const surroundings = { charts: new ChartFolders(output), variables: sharedVariables(all) };
  const hasDigests = tracksDigests(followed);
  const moves = selected(all, only).map((application): Move => {
    const obstacle = obstacleTo(application, followed, delivery);
    const notes = hasDigests && !obstacle ? digestNotes(application, surroundings.charts) : [];
    return { application, obstacle, settings: settingsOf(application, followed), suppressed: new Set(), notes };
  });
  for (const move of moves) if (!move.obstacle) tryStandIn(move, surroundings.charts, options.facts);
  for (const move of moves) {
    const isTaken = moves.some((other) => other !== move && idOf(other) === idOf(move));
    if (move.standIn && isTaken) rejectStandIn(move, move.standIn.className, `another release is named ${idOf(move)}`);
  }

  const program = new Program(cluster, { ...options.facts, delivery }, surroundings);
  const trial = new Trial();
  try {
    // Each round but the last changes some move for good, and a move has few states.
    for (;;) {
      const moving = moves.filter(({ obstacle }) => !obstacle);
      if (moving.length === 0) return { files: new Map(), moves, differences: new Map() };
      reportProgress('trying', `${moving.length} applications`);
      const files = await program.filesFor(moving);
      const outcome = await trial.run(files).catch((error: unknown) => {
        if (GroundworkError.is(error)) return error;
        throw error;
      });
      const { problems } = outcome;
      const moveAt = (path: string): Move | undefined =>
        moving.find((move) => isWithin(path.replace(/[: ].*/s, ''), `${cluster}/${idOf(move)}`));
      if (GroundworkError.is(outcome) || problems.length > 0) answerProblems(problems, moveAt, moving);
      else if (!answerFindings(outcome, moveAt)) {
        const differences = new Map(moving.map((move) => [move, differencesOf(move, outcome.plan)]));
        if (![...differences].map(([move, found]) => answerDifferences(move, found)).includes(true))
          return { files, moves, differences };
      }
    }
  } finally {
    trial.close();
  }
}

/** A name is an application's, or that of an owner, which stands for all below it. */
function selected(all: readonly Application[], only: readonly string[] | undefined): readonly Application[] {
  if (!only) return all;
  const named = (name: string): Application[] => {
    const own = all.filter((one) => one.name === name);
    const isIt = ({ name: other, namespace }: { name: string; namespace?: string }): boolean =>
      [other, `${namespace}/${other}`].includes(name);
    return own.length > 0 ? own : all.filter(({ owner }) => chainOf(owner).some(({ json }) => isIt(json.metadata)));
  };
  const names = all.map(({ name }) => name);
  const unknown = only.filter((name) => named(name).length === 0);
  throwIfAny(
    unknown.map((name) => ({ where: '--only', message: `"${name}" is no application. ${suggest(name, names)}` })),
  );
  return [...new Set(only.flatMap(named))];
}

class Program {
  private readonly written = new Map<string, ReleaseFile>();

  constructor(
    private readonly cluster: string,
    private readonly facts: ClusterProps,
    private readonly surroundings: Surroundings,
  ) {}

  async filesFor(moves: readonly Move[]): Promise<Map<string, Buffer>> {
    const files = new Map<string, Buffer>([['main.ts', Buffer.from(await mainFile(this.cluster, this.facts, moves))]]);
    const shared = new Set<string>();
    for (const move of moves) {
      const state = [move.application.name, move.standIn?.className, move.looksUp, ...move.suppressed].join();
      const release = this.written.get(state) ?? (await releaseFile(move, this.surroundings));
      this.written.set(state, release);
      for (const [path, content] of release.files) files.set(path, content);
      for (const name of release.shared) shared.add(name);
    }
    const lines = [...shared]
      .sort(compareText)
      .map((name) => `export ${declaration(name, this.surroundings.variables.get(name) ?? '')}`);
    return lines.length > 0 ? files.set(`${RELEASES}/variables.ts`, Buffer.from(await formatted(lines))) : files;
  }
}

type MoveAt = (path: string) => Move | undefined;

/** Changes each move that a problem is about. Throws if there is none, since the next round would be the same. */
function answerProblems(problems: readonly Problem[], moveAt: MoveAt, moving: readonly Move[]): void {
  const answered = new Set<Move>();
  for (const { where, setting, message } of problems) {
    const words = `${where} ${message}`.split(/[^\w-]+/);
    const move =
      moveAt(where) ?? words.map((word) => moving.find(({ application }) => application.name === word)).find(Boolean);
    if (!move || answered.has(move)) continue;
    answered.add(move);
    const cause = [setting, message].filter(Boolean).join(': ').replace(/\s+/g, ' ');
    if (move.standIn) rejectStandIn(move, move.standIn.className, cause);
    else if (setting === 'lookups' && !move.looksUp) {
      move.looksUp = true;
      const asked = /looks up (.*) in the cluster/.exec(message)?.[1] ?? 'objects';
      move.notes.push(
        `Its chart looks up ${asked}, and is told that it finds nothing. Compare with helm get manifest.`,
      );
    } else move.obstacle = `it does not synthesize: ${cause}`;
  }
  if (answered.size === 0) throw new GroundworkError(problems);
}

/** These faults come with our way of applying: the repository's tools run hooks, and merge what repeats. */
const OF_THE_MOVE = [
  'duplicate-object',
  'repeated-key',
  'generated-name',
  'delete-hook',
  'unrun-hook',
  'unordered-hook',
  'hook-rights',
  'pod-needs-account',
];

/** What else the checks refuse is in the cluster today, so the program accepts it by name. Whether any move has changed. */
function answerFindings({ check }: Outcome, moveAt: MoveAt): boolean {
  const errors = check().filter(({ severity }) => severity === 'error');
  const fresh = errors.flatMap((finding) => {
    const move = moveAt(finding.source);
    if (!move || move.obstacle || move.suppressed.has(finding.rule)) return [];
    if (OF_THE_MOVE.includes(finding.rule)) move.obstacle = formatFinding(finding);
    else {
      move.suppressed.add(finding.rule);
      move.notes.push(
        `It suppresses an error that the repository has too: ${formatFinding({ ...finding, mend: '' }).replace('  ', ' ')}`,
      );
    }
    return move;
  });
  if (fresh.length === 0)
    throwIfAny(errors.map((finding) => ({ where: finding.place, message: formatFinding(finding) })));
  return fresh.length > 0;
}

function differencesOf(move: Move, plan: ClusterPlan): Difference[] {
  const { application, settings } = move;
  const releases = plan.releases.filter(({ path }) => isWithin(path, `${plan.path}/${idOf(move)}`));
  const objectsOf = (areSteps: boolean): ReturnType<typeof objectsIn> =>
    objectsIn(releases.filter(({ stepOf }) => (stepOf !== undefined) === areSteps)).map((json) =>
      settings.substitute ? unescaped(json) : json,
    );
  const followed = [...application.chartObjects, ...application.objects].map(({ json }) => json);
  return compareObjects(followed, { objects: objectsOf(false), steps: objectsOf(true) });
}

function answerDifferences(move: Move, differences: readonly Difference[]): boolean {
  const loss = differences.find(({ isOfMarks, restarts }) => !isOfMarks || (restarts && move.standIn));
  if (loss && move.standIn) rejectStandIn(move, move.standIn.className, loss.text);
  else if (loss && move.settings.substitute) {
    move.obstacle = `its chart computes with a variable that only the cluster knows: ${loss.text}.`;
  } else return false;
  return true;
}
