/** What a chart's Go templates read and call, in any branch. It follows `with` and variables, and no function. */

/** A value is only `tested`, is `passed` to a function that may read any part of it, or is `written` out whole. */
export type Use = 'tested' | 'passed' | 'written';

export interface TemplateFacts {
  /** Paths below `.Values`. */
  readonly reads: { readonly path: readonly string[]; readonly use: Use }[];
  /** Quoted text, and fields of what could not be followed. Any of them may be a key of the values. */
  readonly words: Set<string>;
  /** Such fields that are used whole. */
  readonly wholeWords: Set<string>;
  /** The functions that they call. */
  readonly calls: Set<string>;
}

type Path = readonly string[] | undefined;

const ACTION = /\{\{-?\s*(?:\/\*[^]*?\*\/|((?:"(?:[^"\\\n]|\\.)*"|`[^`]*`|[^"`}]|\}(?!\}))*?))\s*-?\}\}/g;
const TOKEN = /"(?:[^"\\\n]|\\.)*"|`[^`]*`|\)?(?:\$\w*)?(?:\.\w+)+|\$\w*|:?=|\w+|\./g;
/** `(.Values.a).b`, which does not fail where `a` is missing. */
const GUARDED = /(?<![\w)])\(([$.][\w.]*)\)(?=\.)/;
const REFERENCE = /^[$.)]/;
const WRITERS = /^(?:range|keys|values|(?:must)?[tT]o(?:Yaml|YamlPretty|Toml|Json|RawJson|PrettyJson))$/;

export function scanTemplates(files: readonly (readonly [name: string, text: string])[]): TemplateFacts {
  const facts: TemplateFacts = { reads: [], words: new Set(), wholeWords: new Set(), calls: new Set() };
  for (const [name, text] of files) {
    const scanner = new Scanner(facts, name);
    for (let [, action = ''] of text.matchAll(ACTION)) {
      while (GUARDED.test(action)) action = action.replace(GUARDED, '$1');
      scanner.read(action.match(TOKEN) ?? []);
    }
  }
  return facts;
}

/** A template with each action's text, less its braces, passed through a function. Comments stay. */
export function editActions(text: string, edit: (action: string) => string): string {
  return text.replace(ACTION, (whole, action?: string) => (action ? whole.replace(action, () => edit(action)) : whole));
}

class Scanner {
  /** What the dot stands for in each open block. */
  private readonly dots: Path[] = [];
  private readonly variables = new Map<string, Path>();

  constructor(
    private readonly facts: TemplateFacts,
    private readonly file: string,
  ) {}

  read(tokens: readonly string[]): void {
    const isElse = tokens[0] === 'else';
    if (isElse || tokens[0] === 'end') this.dots.pop();
    const [first = '', ...rest] = isElse ? tokens.slice(1) : tokens;
    const keyword = ['if', 'with', 'range', 'define', 'block'].includes(first) ? first : undefined;
    const statement = keyword ? rest : [first, ...rest];
    const assignment = statement.findIndex((token) => token === ':=' || token === '=');
    const pipeline = statement.slice(assignment + 1);

    const [only = ''] = pipeline;
    const alias = pipeline.length === 1 && keyword !== 'range' && REFERENCE.test(only) ? this.resolve(only) : undefined;
    const isBound = keyword === 'with' || assignment >= 0;
    const writes = tokens.some((token) => WRITERS.test(token)) || (pipeline.length === 1 && !isBound);
    const use = keyword === 'if' || (alias && isBound) ? 'tested' : writes ? 'written' : 'passed';
    // All the values together mostly go into a checksum or a merge, and are read by name after that.
    for (const token of pipeline) this.note(token, use, !pipeline.some((one) => /sum$|merge|^index$/i.test(one)));

    pipeline.forEach((token, at) => token === 'index' && this.noteIndex(pipeline.slice(at + 1), use));

    for (const variable of statement.slice(0, Math.max(assignment, 0))) {
      const before = this.variables.get(variable);
      // It may still stand for that, if this branch is not taken.
      if (before && statement[assignment] === '=') this.facts.reads.push({ path: before, use: 'passed' });
      this.variables.set(variable, alias);
    }
    if (keyword === 'with') this.dots.push(alias);
    else if (keyword === 'if' || (isElse && !keyword)) this.dots.push(this.dots.at(-1));
    else if (keyword) this.dots.push(undefined);
  }

  private note(token: string, use: Use, mayWriteAll: boolean): void {
    const { reads, words, wholeWords, calls } = this.facts;
    if (/^["`]/.test(token)) {
      const text = token.slice(1, -1);
      for (const word of [text, ...text.split('.')]) words.add(word);
    } else if (!REFERENCE.test(token)) {
      if (this.file !== 'templates/NOTES.txt') calls.add(token);
    } else {
      const path = this.resolve(token);
      if (path) reads.push({ path, use: path.length === 0 && use === 'written' && !mayWriteAll ? 'passed' : use });
      if (path && (token.startsWith('.') || token.includes('.Values'))) return;
      const fields = token.split('.').slice(1);
      for (const field of fields) words.add(field);
      if (use === 'written') wholeWords.add(fields.at(-1) ?? '');
    }
  }

  /** `index .Values "a-b" "c"`, which is how a key with a dash is read. */
  private noteIndex([reference = '', ...rest]: readonly string[], use: Use): void {
    const base = REFERENCE.test(reference) ? this.resolve(reference) : undefined;
    const end = rest.findIndex((token) => !token.startsWith('"'));
    const keys = rest.slice(0, end < 0 ? undefined : end).map((token) => token.slice(1, -1));
    if (base && keys.length > 0) this.facts.reads.push({ path: [...base, ...keys], use });
  }

  private resolve(reference: string): Path {
    const [start = '', ...rest] = reference.split('.');
    const fields = rest.filter((field) => field !== '' && field !== 'AsMap');
    if (fields.includes('Values')) return fields.slice(fields.indexOf('Values') + 1);
    const base = start === '' ? this.dots.at(-1) : this.variables.get(start);
    return base && [...base, ...fields];
  }
}
