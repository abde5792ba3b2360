/**
 * Writes a function for each form in which a routine is needed. A parameter's type holds all that its callers pass,
 * so a function is written again whenever a call widens that, until none does.
 */
import { fitted, type Expression } from '../code/expression';
import { exportsIn, withExports } from '../code/references';
import { expose, fingerprint, isAssignable, join, widened } from '../code/relations';
import { ANY_LIST, ANY_MAP, STRING, UNKNOWN, withoutTraits, type Type } from '../code/types';
import { lastLinesOf, typeOfDocument } from '../lift/documents';
import type { Layouts } from '../lift/layouts';
import type { Fallback, Lifting } from '../lift/place';
import { valueOf } from '../lift/regions';
import type { Binding } from '../program/pieces';
import { isNotes, type Routine, type Routines } from '../program/routines';
import { asContext } from '../translate/calls';
import { Scope, type Form, type Translation } from '../translate/scope';
import { evaluate } from '../translate/terms';
import { dataBody, documentsBody, notesBody, textBody, type Body } from './bodies';
import { contextOf, dotUseOf, guessedDot, isUnused, type DotUse } from './dots';
import { functionNames } from './naming';
import { declareParameters } from './parameters';

/** A field that differed from what Helm gives. */
export interface Difference {
  /** Helm's name of the file, such as `shop/templates/service.yaml`. */
  readonly template: string;
  /** Its path in the object, without the indexes of lists. */
  readonly keys: readonly string[];
}

export interface ChartFunction {
  readonly routine: Routine;
  readonly form: Form;
  /** The reference to it. */
  name: string;
  readonly callers: Set<ChartFunction>;
  /** The type of the first typed place that its data goes to. */
  expected?: Type;
  code: string;
  /** Comments that stand above it. */
  preamble?: string;
  fallbacks: readonly Fallback[];
}

export class Functions {
  private readonly written = new Map<string, ChartFunction>();
  private readonly stale = new Set<ChartFunction>();
  private readonly dots = new Map<Routine, Type>();
  /** Those whose parameters no longer widen. */
  private readonly settled = new Set<Routine>();
  private readonly uses: ReadonlyMap<Routine, DotUse>;
  private readonly names: ReturnType<typeof functionNames>;

  constructor(
    private readonly routines: Routines,
    private readonly layouts: Layouts,
    private readonly differences: readonly Difference[],
  ) {
    this.uses = new Map(routines.all.map((routine) => [routine, dotUseOf(routine, routines)]));
    this.names = functionNames(routines.all, layouts);
  }

  /** The functions of files that Helm renders. */
  ofFiles(files: readonly Routine[]): ChartFunction[] {
    for (const file of files) this.widen(file, contextOf(file));
    const functions = files.map((file) => this.need(file, 'data'));
    this.writeStale();
    for (const routine of this.dots.keys()) this.settled.add(routine);
    return functions;
  }

  /** A function for each of some routines, to be called by name: one that is `used` anyway, or else its text. */
  byName(routines: readonly Routine[], used: ReadonlySet<ChartFunction>): ChartFunction[] {
    const functions = routines.map((routine) => {
      const [text, data] = (['text', 'data'] as const).map((form) => this.written.get(this.nameOf(routine, form)));
      if (data && used.has(data) && !(text && used.has(text))) return data;
      if (!this.dots.has(routine)) this.widen(routine, guessedDot(routine, this.useOf(routine), this.routines));
      this.settled.add(routine);
      return this.need(routine, 'text');
    });
    this.writeStale();
    return functions;
  }

  /** Those given and all that they call. A part that fell back to text may have asked for others. */
  reachedFrom(roots: readonly ChartFunction[]): Set<ChartFunction> {
    const reached = new Set(roots);
    for (const { code } of reached) {
      for (const name of exportsIn(code)) {
        const callee = this.written.get(name);
        if (callee) reached.add(callee);
      }
    }
    return reached;
  }

  /** The last step: gives the plain name to each function for text that has no twin for data among `all`. */
  shortenNames(all: readonly ChartFunction[]): void {
    const withData = new Set(all.flatMap(({ routine, form }) => (form === 'data' ? routine : [])));
    const short = new Map(
      all.flatMap(({ routine, name }) =>
        withData.has(routine) ? [] : [[name, this.nameOf(routine, 'data')] as const],
      ),
    );
    const renamed = (code: string): string => withExports(code, (name) => short.get(name) ?? name);
    for (const one of all) [one.name, one.code] = [renamed(one.name), renamed(one.code)];
  }

  private useOf(routine: Routine): DotUse {
    return this.uses.get(routine) ?? dotUseOf(routine, this.routines);
  }

  private nameOf(routine: Routine, form: Form): string {
    return this.names.get(routine)?.[form] ?? '';
  }

  private need(routine: Routine, form: Form): ChartFunction {
    const name = this.nameOf(routine, form);
    const found = this.written.get(name) ?? { routine, form, name, callers: new Set(), code: '', fallbacks: [] };
    if (!this.written.has(name)) this.stale.add(found);
    this.written.set(name, found);
    return found;
  }

  private widen(routine: Routine, type: Type): void {
    const before = this.dots.get(routine);
    const after = widened(before ? join(before, type) : type);
    if (before && fingerprint(before) === fingerprint(after)) return;
    this.dots.set(routine, after);
    for (const form of ['text', 'data'] as const) {
      const affected = this.written.get(this.nameOf(routine, form));
      if (affected) this.stale.add(affected);
    }
  }

  private invoke(
    caller: ChartFunction,
    routine: Routine,
    form: Form,
    given: Expression,
    expected = UNKNOWN,
  ): Expression {
    const use = this.useOf(routine);
    const { type } = given;
    const isOwnDict = type.kind === 'struct' && !type.name && !type.fields.has('Values') && !this.settled.has(routine);
    const isForeign = use.isChart && !isOwnDict && (type.kind !== 'context' || type.isOptional === true);
    // Nothing can follow the keys that are read on the way down a recursion.
    const isOpaque = this.routines.isRecursive(routine) && !use.isChart;
    if (isForeign || isOpaque || this.settled.has(routine)) expose(given.type);
    const dot = isForeign ? asContext(given, contextOf(caller.routine)) : given;
    if (!this.settled.has(routine)) this.widen(routine, isOpaque ? withoutOrigins(dot.type) : dot.type);

    const callee = this.need(routine, form);
    callee.callers.add(caller);
    if (form === 'data' && !callee.expected && !isAssignable(ANY_MAP, expected) && !isAssignable(ANY_LIST, expected)) {
      callee.expected = withoutTraits(expected);
      for (const one of [callee, ...callee.callers]) this.stale.add(one);
    }
    const argument = fitted(
      { ...dot, code: (!use.isWhole && dot.terse) || dot.code, type: dot.type },
      this.dots.get(routine) ?? UNKNOWN,
    );
    return { code: `${callee.name}(${isUnused(use) ? '' : argument.code})`, type: this.resultOf(callee) };
  }

  private resultOf({ routine, form, expected = UNKNOWN }: ChartFunction): Type {
    if (form === 'text') return STRING;
    const { content, isFilled, items } = this.layouts.outlineOf(routine);
    if (!routine.definition || content === 'documents') return UNKNOWN;
    const document = typeOfDocument(items);
    const wanted = expected.kind === 'unknown' ? document : expected;
    const isOther =
      wanted.kind === 'unknown' || wanted.kind === 'scalar' || (wanted.kind === 'list') !== (content === 'list');
    const type = content === 'data' || !isOther ? wanted : content === 'list' ? ANY_LIST : ANY_MAP;
    return { ...type, isOptional: !isFilled };
  }

  private writeStale(): void {
    for (const next of this.stale) {
      this.stale.delete(next);
      const variables = new Map<Binding, Type>();
      const early = new Set<string>();
      const state = (): string => [early.size, ...[...variables.values()].map(fingerprint)].join();
      // A variable's type is known only after its last assignment, and so is what that would change.
      for (let before: string | undefined; before !== state();) {
        before = state();
        this.write(next, variables, early);
      }
    }
  }

  private write(target: ChartFunction, variables: Map<Binding, Type>, early: Set<string>): void {
    const { routine } = target;
    const parameters = new Map<string, Expression>();
    const translation: Translation = {
      routines: this.routines,
      routine,
      parameters,
      early,
      evaluate,
      invoke: (...args) => this.invoke(target, ...args),
      hold(binding, type) {
        const held = widened(join(variables.get(binding) ?? type, type));
        variables.set(binding, held);
        return held;
      },
    };
    const scope = new Scope(translation);
    const dot = this.dots.get(routine) ?? UNKNOWN;
    const declared = declareParameters(scope, dot, this.useOf(routine), parameters, !this.routines.replaceBuiltIns);
    const differing = this.differences.filter(({ template }) => template === routine.name).map(({ keys }) => keys);
    const lastLines = lastLinesOf(this.layouts.outlineOf(routine).items);
    const lifting: Lifting = { layouts: this.layouts, fallbacks: [], differing, lastLines, valueOf };
    const { code, returns } = this.bodyOf(target, scope, lifting);
    // What a file's template begins with, such as its licence, is about the whole of it.
    target.preamble = routine.definition ? '' : (/^(?:\/\/.*\n)*/.exec(code)?.[0] ?? '');
    const { head, body } = declared.around(code.slice(target.preamble.length));
    target.code = `export function ${target.name}(${head}): ${returns} {\n${body}\n}`;
    target.fallbacks = lifting.fallbacks;
  }

  private bodyOf(target: ChartFunction, scope: Scope, lifting: Lifting): Body {
    const { routine, form } = target;
    if (form === 'text') return textBody(scope);
    if (!routine.definition && isNotes(routine)) return notesBody(scope);
    const isDocuments = !routine.definition || this.layouts.outlineOf(routine).content === 'documents';
    return isDocuments ? documentsBody(scope, lifting) : dataBody(scope, lifting, this.resultOf(target));
  }
}

function withoutOrigins(type: Type): Type {
  if (type.kind === 'struct' && !type.name) {
    return { ...type, fields: new Map([...type.fields].map(([key, field]) => [key, withoutOrigins(field)])) };
  }
  const isKept = type.kind === 'context' || (type.kind === 'scalar' && !type.origins?.length);
  return isKept ? type : UNKNOWN;
}
