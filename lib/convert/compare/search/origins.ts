import { isList, isMap, type JsonMap } from '../../../kube/json';
import { truthy } from '../../runtime/go/values';
import { plain, type Term } from '../../runtime/interpreter';
import { isInData, type Path } from '../input';

const FACTS = new Map<string, Path>([
  ['Release.Name', ['releaseName']],
  ['Release.Namespace', ['namespace']],
  ['Release.IsUpgrade', ['isUpgrade']],
  ['KubeVersion.Version', ['kubeVersion']],
  ['KubeVersion.GitVersion', ['kubeVersion']],
]);

const BUILT_IN = ['Values', 'Chart', 'Release', 'Capabilities', 'Files', 'Template'];

/** They give their last argument, or what most conditions cannot tell from it. */
const PASSING = new Set(
  [
    'assigned default required deepCopy mustDeepCopy toString toYaml fromYaml fromYamlArray toJson fromJson trim trimSuffix',
    'trimPrefix trunc lower upper int int64 float64 atoi nindent indent compact uniq sortAlpha',
  ].flatMap((line) => line.split(' ')),
);
const PASSING_FIRST = new Set('tpl omit pick merge mustMerge coalesce concat without'.split(' '));

/** Tells which part of the input a term of one run comes from. */
export class Origins {
  /** The maps and lists of the values. */
  private readonly paths = new Map<unknown, Path>();
  private readonly found = new Map<Term, Path | undefined>();
  private readonly sources = new Map<Term, ReadonlySet<string>>();

  /** What `set` has put into each map. */
  private readonly assignments = new Map<unknown, Term[][]>();

  constructor(values: JsonMap) {
    this.register(values, ['values']);
  }

  get size(): number {
    return this.paths.size;
  }

  noteSet(map: Term, key: Term, term: Term): void {
    const earlier = this.assignments.get(map.value) ?? [];
    earlier.push([key, term]);
    this.assignments.set(map.value, earlier);
  }

  pathOf(term: Term | undefined): Path | undefined {
    if (!term) return undefined;
    // It is noted first, since what a chart assigns may lead in a circle.
    if (!this.found.has(term)) this.found.set(term, undefined).set(term, this.trace(term));
    return this.found.get(term);
  }

  /** The keys of all paths that a term depends on. */
  sourcesOf(term: Term): ReadonlySet<string> {
    let sources = this.sources.get(term);
    if (!sources) {
      this.sources.set(term, new Set());
      const own = this.resolved(term);
      const path = /^(?:\.|index|get|dig)$/.test(own.operation ?? '') ? this.pathOf(own) : undefined;
      const parts = path
        ? []
        : [...(own.args ?? []), ...(own.inner ?? [])].filter(({ value }) => !own.inner || !isMap(value));
      sources = new Set(path ? [keyOf(path)] : parts.flatMap((part) => [...this.sourcesOf(part)]));
      this.sources.set(term, sources);
    }
    return sources;
  }

  /** For a field of a map that the chart has built, the term that was put there. */
  resolved(term: Term): Term {
    const [holder, key] =
      term.operation === '.' || term.operation === 'get' || term.operation === 'index' ? (term.args ?? []) : [];
    const { operation, args = [] } = holder ? this.resolved(holder) : term;
    if (!key) return term;
    const isIt = ([name, put]: Term[]): boolean => name?.value === key.value && put?.value === term.value;
    const assigned = this.pathOf(holder) ? undefined : this.assignments.get(holder?.value)?.find(isIt)?.[1];
    if (assigned && key.value !== 'Values') return assigned;
    const at =
      operation === 'dict' ? args.findIndex(({ value }, index) => index % 2 === 0 && value === key.value) + 1 : 0;
    const put = operation === 'list' ? args[Number(key.value)] : at > 0 ? args[at] : undefined;
    return put ? this.resolved(put) : term;
  }

  private register(value: unknown, path: Path): void {
    if (this.paths.has(value) || (!isList(value) && !isMap(value))) return;
    this.paths.set(value, path);
    for (const [key, item] of isList(value) ? value.entries() : Object.entries(value)) {
      // A subchart's globals come from the top.
      if (typeof item === 'object') this.register(item, key === 'global' ? ['values', key] : [...path, key]);
    }
  }

  private trace(given: Term): Path | undefined {
    const term = this.resolved(given);
    const { operation = '', args = [], inner } = term;
    const own = this.paths.get(term.value);
    if (own) return own;
    const below = (holder: Term | undefined, keys: readonly Term[]): Path | undefined => {
      const path = this.pathOf(holder);
      const names = keys.map(plain).map((key) => (typeof key === 'number' ? key : String(key)));
      // A chart may merge its root into a map of the values.
      return path && isInData(path) && !names.some((name) => BUILT_IN.includes(String(name)))
        ? [...path, ...names]
        : undefined;
    };
    if (operation === '.') {
      const [holder, key, argument] = args;
      if (key?.value === 'Has') return ['apiVersions', String(argument?.value)];
      // Some charts replace their values by a copy.
      if (key?.value === 'Values' && isMap(term.value)) return this.pathOf(holder) ? undefined : ['values'];
      if (key?.value === 'AsMap') return this.pathOf(holder);
      return FACTS.get(`${String(holder?.args?.[1]?.value)}.${String(key?.value)}`) ?? below(holder, args.slice(1));
    }
    if (operation === 'index' || operation === 'get') return below(args[0], args.slice(1));
    if (operation === 'lookup') return ['lookups', args.map(plain).join('|')];
    if (operation === 'dig') return below(args.at(-1), args.slice(0, -2));
    if (operation === 'first') return below(args[0], [{ value: 0 }]);
    if (operation === 'include') return truthy(term.value) ? this.pathOf(printedAlone(term, inner)) : undefined;
    if (PASSING.has(operation))
      return this.pathOf(args.at(-1)) ?? (operation === 'default' ? this.pathOf(args[0]) : undefined);
    const merged = /^(?:mergeO|mustMergeO)verwrite$/.test(operation)
      ? args.toReversed()
      : PASSING_FIRST.has(operation)
        ? args
        : [];
    return (operation === 'tpl' ? args.slice(0, 1) : merged).map((arg) => this.pathOf(arg)).find(Boolean);
  }
}

/** The term whose text is all that a helper gave. */
function printedAlone({ value }: Term, inner: readonly Term[] = []): Term | undefined {
  const isIt = (one: Term): boolean =>
    typeof one.value !== 'object' && String(plain(one)).trim() === String(value).trim();
  return inner.findLast(isIt);
}

/** It starts with the key of each path above it. */
export function keyOf(path: Path): string {
  return `${path.join('\0')}\0`;
}
