/** A chart's template files and named templates, each of which becomes a function. */
import { posix } from 'node:path';
import { compareText } from '../../kube/json';
import type { ChartTemplate } from '../chart';
import { claimPath } from '../code/names';
import { isBlank, type Definition } from '../template';
import type { ChartModule } from './modules';
import { constantText, isCall, MUTATORS, piecesIn, resolved, termsIn, termsOf } from './pieces';
import type { Binding, Piece, Term } from './pieces';
import { withoutOutput, withoutUnread } from './pruning';
import { readBody } from './read';

export interface Routine {
  /** What `include` knows it by. */
  readonly name: string;
  readonly template: ChartTemplate;
  /** Missing for the file itself. */
  readonly definition: Definition | undefined;
  readonly module: ChartModule;
  /** The path of its TypeScript module, without the extension. */
  readonly home: string;
  readonly dot: Binding;
  readonly body: readonly Piece[];
  readonly terms: readonly Term[];
}

export class Routines {
  private readonly byName = new Map<string, Routine>();
  private readonly reached = new Map<Routine, ReadonlySet<Routine>>();
  private readonly mutated = new WeakMap<readonly Term[], readonly Term[]>();
  readonly all: readonly Routine[];
  /** Whether some template puts another map in the place of `.Values`, `.Release` or `.Chart`. */
  readonly replaceBuiltIns: boolean;

  constructor(modules: readonly ChartModule[]) {
    const taken = new Set<string>();
    const files = modules.flatMap((module) =>
      module.chart.templates.map((template) => {
        const home = claimPath(taken, `${module.folder}${template.path.replace(/\.\w+$/, '')}`);
        return { module, template, home };
      }),
    );
    // Of two definitions Helm keeps that in the least deep file, and then that in the first.
    const depth = ({ name }: ChartTemplate): number => name.split('/').length;
    files.sort(({ template: a }, { template: b }) => depth(b) - depth(a) || compareText(b.name, a.name));
    for (const file of files) {
      for (const definition of [...file.template.definitions, undefined]) {
        const { name, body: nodes } = definition ?? file.template;
        if (this.byName.has(name) && isBlank(nodes)) continue;
        const { dot, body } = readBody(nodes, file.template.name);
        this.byName.set(name, { ...file, name, definition, dot, body, terms: termsOf(body) });
      }
    }
    for (const routine of [...this.byName.values()].map((one) => this.pruned(one)))
      this.byName.set(routine.name, routine);
    this.reached.clear();
    const offset = (routine: Routine): number => routine.definition?.position.offset ?? -1;
    this.all = [...this.byName.values()].sort((a, b) => compareText(a.home, b.home) || offset(a) - offset(b));
    this.replaceBuiltIns = this.all.some(({ terms }) =>
      terms.some(
        (term) =>
          isCall(term, ...MUTATORS) && ['Values', 'Release', 'Chart'].includes(constantText(term.args[1]) ?? ''),
      ),
    );
  }

  named(name: string | undefined): Routine | undefined {
    return name === undefined ? undefined : this.byName.get(name);
  }

  /** What a term includes, if it is an `include` of a name that is written out. */
  includedBy(term: Term): Routine | undefined {
    return isCall(term, 'include') && term.args.length === 2 ? this.named(constantText(term.args[0])) : undefined;
  }

  isRecursive(routine: Routine): boolean {
    return this.below(routine).has(routine);
  }

  /** Whether an action prints not even white space: it is `fail`, or includes a helper that only checks or sets. */
  isSilent(term: Term): boolean {
    const routine = this.includedBy(term);
    if (!routine || this.isRecursive(routine)) return isCall(term, 'fail');
    return piecesIn(routine.body).every((piece) =>
      piece.kind === 'print' ? this.isSilent(piece.value) : piece.kind !== 'text',
    );
  }

  /** Whether evaluating terms can refuse the values or change a map, so that it matters if and when they are. */
  haveEffects(terms: readonly Term[]): boolean {
    return this.withIncluded(terms.flatMap(termsIn)).some(
      (term) =>
        isCall(term, 'fail', 'required') ||
        isSharedMutation(term) ||
        (isCall(term, 'include') && !this.includedBy(term)),
    );
  }

  /** The terms that stand for the maps which these change, apart from maps that are made on the spot. */
  mutatedBy(terms: readonly Term[]): readonly Term[] {
    const known = this.mutated.get(terms);
    if (known) return known;
    const own = terms.filter((term) => isCall(term, ...MUTATORS));
    const included = this.withIncluded(terms).slice(terms.length).filter(isSharedMutation);
    const targets = [...own, ...included].flatMap((term) => (term.kind === 'call' && term.args[0]) || []);
    this.mutated.set(terms, targets);
    return targets;
  }

  /** Whether a term must be evaluated even if its value is not needed. */
  matters(term: Term): boolean {
    const terms = termsIn(term);
    return this.haveEffects([term]) || this.mutatedBy(terms).length > 0 || terms.some((one) => isCall(one, 'tpl'));
  }

  private pruned(routine: Routine): Routine {
    const isUnseen = !routine.definition && isNotes(routine);
    const shown = isUnseen ? withoutOutput(routine.body, (term) => this.haveEffects([term])) : routine.body;
    const body = withoutUnread(shown, (term) => this.matters(term));
    return { ...routine, body, terms: termsOf(body) };
  }

  private withIncluded(terms: readonly Term[]): Term[] {
    const direct = terms.flatMap((term) => this.includedBy(term) ?? []);
    const routines = new Set(direct.flatMap((routine) => [routine, ...this.below(routine)]));
    return [...terms, ...[...routines].flatMap((routine) => routine.terms)];
  }

  private below(routine: Routine): ReadonlySet<Routine> {
    const known = this.reached.get(routine);
    if (known) return known;
    const callees = (caller: Routine): Routine[] => caller.terms.flatMap((term) => this.includedBy(term) ?? []);
    const found = new Set(callees(routine));
    for (const next of found) for (const callee of callees(next)) found.add(callee);
    this.reached.set(routine, found);
    return found;
  }
}

function isSharedMutation(term: Term): boolean {
  const target = isCall(term, ...MUTATORS) ? term.args[0] : undefined;
  return target !== undefined && !isFreshMap(target.kind === 'variable' ? (target.binding.value ?? target) : target);
}

export function isFreshMap(term: Term): boolean {
  return isCall(resolved(term), 'dict', 'deepCopy', 'mustDeepCopy', 'fromYaml', 'fromJson', 'pick', 'omit');
}

/** Whether Helm renders it: a file whose name has no `_` in front. */
export function isRendered({ definition, template }: Routine): boolean {
  return !definition && !posix.basename(template.path).startsWith('_');
}

export function isNotes({ template }: Routine): boolean {
  return template.path.endsWith('NOTES.txt');
}
