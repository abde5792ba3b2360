/** Guesses the edits of an input that would turn a condition. A guess is then tried, so it may be wrong. */
import { isList, isMap } from '../../../kube/json';
import { mustRegexMatch, semverCompare } from '../../runtime/functions';
import { isNil, truthy } from '../../runtime/go/values';
import { plain, type Term } from '../../runtime/interpreter';
import { isInData, type Edit, type Path } from '../input';
import type { Examples } from './examples';
import type { Origins } from './origins';

/** Each is one way. */
type Ways = Generator<Edit, void, void>;

const OTHER = 'other';
const TEXTS = [
  'a',
  '1',
  '1.5',
  '1.2.3',
  '2Gi',
  '2G',
  '250m',
  '10s',
  '10%',
  '10.0.0.1',
  '10.0.0.0/24',
  'a.example.org',
  'A_!',
];
const KINDS = new Map<string, unknown>([
  ...Object.entries({ string: 'text', bool: true, float64: 3, invalid: null, '<nil>': null }),
  ...Object.entries({
    map: { name: 'a' },
    'map[string]interface {}': { name: 'a' },
    slice: ['a'],
    '[]interface {}': ['a'],
  }),
]);
/** How many terms one question may visit. */
const EFFORT = 300;

export class Solver {
  private effort = 0;

  constructor(
    private readonly origins: Origins,
    private readonly examples: Examples,
  ) {}

  /** At most `count` edits, each of which may give the term this truth. */
  solve(term: Term, truth: boolean, count: number): Edit[] {
    this.effort = EFFORT;
    const edits = new Map<string, Edit>();
    for (const edit of this.turn(term, truth)) if (edits.set(JSON.stringify(edit), edit).size >= count) break;
    return [...edits.values()];
  }

  private *turn(given: Term | undefined, truth: boolean): Ways {
    if (!given || truthy(given.value) === truth || this.effort-- < 0) return;
    const term = this.origins.resolved(given);
    const { operation = '', args = [] } = term;
    const [a, b] = args;
    if (operation === 'not' || operation === 'empty') return yield* this.turn(a, !truth);
    if (operation === '.' && b?.value === 'IsInstall') return yield { path: ['isUpgrade'], value: !truth };
    if (a && b) yield* this.test(operation, a, b, args, truth);

    const path = this.origins.pathOf(term);
    if (path && !isInData(path)) {
      if (typeof term.value === 'boolean') yield { path, value: truth };
    } else if (path) {
      for (const value of truth ? this.examples.filled(path) : [this.examples.emptied(path, term.value)])
        yield { path, value };
    }
    if ((operation === '.' || operation === 'lookup') && path) return;
    if (operation === '.' && a?.operation === 'splitList') yield* this.turn(a.args?.[1], truth);
    if (operation === 'assigned') yield* this.turn(a, truth);
    if (term.inner) yield* this.disturb(term);
    else if (operation === 'ternary') yield* this.turn(args[2], !args[2]?.value);
    else for (const arg of args) yield* this.turn(arg, truth);
  }

  private *test(operation: string, a: Term, b: Term, args: readonly Term[], truth: boolean): Ways {
    const [left, right] = [plain(a), plain(b)];
    if (operation === 'eq' || operation === 'ne') {
      const isEqual = truth === (operation === 'eq');
      if (isNil(left) || isNil(right)) yield* isEqual ? [] : this.turn(isNil(left) && a.operation ? a : b, true);
      for (const other of args.slice(1)) yield* this.make(a, isEqual ? plain(other) : unlike(left));
      yield* this.make(b, isEqual ? left : unlike(right));
    } else if (/^[lg][te]$/.test(operation)) {
      const isStrict = operation.endsWith('t') === truth;
      const step = !isStrict ? 0 : operation.startsWith('g') === truth ? 1 : -1;
      yield* this.make(a, Math.max(0, Number(right) + step));
      yield* this.make(b, Math.max(0, Number(left) - step));
    } else if (operation === 'hasKey') {
      const path = this.origins.pathOf(a)?.concat(String(right));
      if (path) for (const value of truth ? this.examples.filled(path) : [null]) yield { path, value };
      for (const key of truth && isMap(left) ? Object.keys(left) : []) yield* this.make(b, key);
    } else if (operation === 'has' || operation === 'mustHas') {
      yield* this.make(b, truth ? [left] : []);
      for (const item of truth && isList(right) ? right : [OTHER]) yield* this.make(a, item);
    } else if (operation === 'kindIs' || operation === 'typeIs')
      yield* this.ofKind(b, (kind) => (kind === left) === truth);
    else if (/^(?:contains|hasPrefix|hasSuffix)$/.test(operation)) {
      yield* this.make(b, !truth ? OTHER : operation === 'hasSuffix' ? `1${String(left)}` : `${String(left)}a`);
    } else if (operation === 'semverCompare') {
      for (const version of versionsNear(String(left)))
        if (semverCompare(left, version) === truth) yield* this.make(b, version);
    } else if (/^(?:mustR|r)egexMatch$/.test(operation)) {
      const texts = [...(String(left).match(/[\w-]{2,}/g) ?? []), ...TEXTS];
      for (const text of texts) if (mustRegexMatch(left, text) === truth) yield* this.make(b, text);
    }
  }

  /** Ways to give a term a value. */
  private *make(given: Term, value: unknown): Ways {
    if (this.effort-- < 0) return;
    const term = this.origins.resolved(given);
    const { operation, args: [first] = [] } = term;
    if (first && (operation === 'typeOf' || operation === 'kindOf')) {
      return yield* this.ofKind(first, (kind) => (KINDS.has(String(value)) ? kind === value : kind !== term.value));
    }
    if (value === '' || value === 0) yield* this.turn(operation === 'len' ? first : term, false);
    if (first && operation === 'len') {
      const length = Math.min(Number(value), 300);
      if (typeof first.value === 'string') yield* this.make(first, 'a'.repeat(length));
      else if (isList(first.value) && first.value.length > 0)
        yield* this.make(first, Array(length).fill(first.value[0]));
      else if (isMap(first.value) && truthy(first.value) && length > 1) {
        const [path, [[key, item] = []]] = [this.origins.pathOf(first), Object.entries(first.value)];
        const more = Array.from({ length: length - 1 }, (_, at) => [`${key}${at + 2}`, item] as const);
        if (path) yield { path, value: { ...first.value, ...Object.fromEntries(more) } };
      }
      return yield* length > 0 ? this.turn(first, true) : [];
    }
    const list = first && this.origins.resolved(first);
    if (list?.operation === 'splitList' && list.args?.[1] && isList(list.value) && typeof value === 'string') {
      const at = operation === 'last' ? -1 : operation === 'first' ? 0 : Number(term.args?.[1]?.value);
      if (at < list.value.length)
        yield* this.make(list.args[1], list.value.with(at, value).join(String(list.args[0]?.value)));
    }
    if (operation === 'key') {
      const path = typeof value === 'string' ? this.origins.pathOf(first)?.concat(value) : undefined;
      return yield* path ? this.examples.filled(path).map((item) => ({ path, value: item })) : [];
    }
    const path = this.origins.pathOf(term);
    if (path) yield* this.set(path, value);
    if (operation === '.' && path) return;
    for (const part of term.inner?.filter((one) => one.value === term.value) ?? []) yield* this.make(part, value);
    if (term.inner) yield* this.disturb(term);
    else if (operation === 'ternary') yield* this.turn(term.args?.[2], !term.args?.[2]?.value);
    else for (const arg of term.args?.toReversed() ?? []) if (arg.operation) yield* this.make(arg, value);
  }

  private *set(path: Path, value: unknown): Ways {
    if (isInData(path)) {
      if (path.length > 1) for (const fitted of this.examples.fitted(path, value)) yield { path, value: fitted };
    } else if (
      typeof value === 'string' &&
      (path[0] === 'kubeVersion' ? /^1\.\d+\.\d+$/ : /^[a-z][a-z\d-]{0,50}[a-z\d]$/).test(value)
    ) {
      if (['kubeVersion', 'releaseName', 'namespace'].includes(String(path[0]))) yield { path, value };
    }
  }

  private *ofKind(term: Term, isWanted: (kind: string) => boolean): Ways {
    const path = this.origins.pathOf(term);
    if (path?.[0] !== 'values' || path.length === 1) return;
    const namesOf = (value: unknown): string[] =>
      [...KINDS]
        .filter(([, one]) => typeof one === typeof value && isList(one) === isList(value) && !one === (value === null))
        .map(([name]) => name);
    for (const value of [...this.examples.filled(path), ...KINDS.values()]) {
      const names = namesOf(value);
      const isNegated = isWanted('');
      if (isNegated ? names.every(isWanted) : names.some(isWanted)) yield* this.set(path, value);
    }
  }

  /** Ways to have a helper give something else. */
  private *disturb({ inner = [] }: Term): Ways {
    const ways = inner.toReversed().map((term) => this.turn(term, !truthy(term.value)));
    // The first way for each of them is likelier than the second for any.
    for (const way of [...ways, ...ways]) {
      const next = way.next();
      if (!next.done) yield next.value;
    }
  }
}

function unlike(value: unknown): unknown {
  return typeof value === 'boolean'
    ? !value
    : typeof value === 'number'
      ? value + 1
      : value === OTHER
        ? 'another'
        : OTHER;
}

function versionsNear(constraint: string): string[] {
  return [...constraint.matchAll(/(\d+)(?:\.(\d+))?(?:\.(\d+))?/g)].flatMap(
    ([, major = '', minor = '0', patch = '0']) => {
      const below = minor === '0' ? `${Math.max(0, Number(major) - 1)}.9.0` : `${major}.${Number(minor) - 1}.0`;
      return [`${major}.${minor}.${patch}`, `${major}.${Number(minor) + 1}.0`, below];
    },
  );
}
