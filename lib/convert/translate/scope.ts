import type { Expression } from '../code/expression';
import { camelCase } from '../code/names';
import { localName } from '../code/references';
import type { Type } from '../code/types';
import type { Binding, Term } from '../program/pieces';
import type { Routine, Routines } from '../program/routines';

/** A routine's function gives what the template prints, or else the data that this would be parsed to. */
export type Form = 'text' | 'data';

/** What all scopes of one function share. */
export interface Translation {
  readonly routines: Routines;
  readonly routine: Routine;
  /** The function's named parameters, if its dot is a dict that it reads only by key. */
  readonly parameters: ReadonlyMap<string, Expression> | undefined;
  /** Where the members stand that a later statement would change. They are made constants before it. */
  readonly early: Set<string>;
  evaluate(term: Term, scope: Scope): Expression;
  /** Calls a routine's function, which is written for that if it is not there yet. */
  invoke(routine: Routine, form: Form, dot: Expression, expected?: Type): Expression;
  /** Notes a type that a variable takes, and returns one that holds all that it has been seen to take. */
  hold(binding: Binding, type: Type): Type;
}

export interface Statement {
  readonly code: string;
  /** The constant that it declares, and what is left of it if nothing reads that. */
  readonly declares?: {
    readonly name: string;
    readonly otherwise: string;
    /** Its value, if that can as well stand where the name does. */
    readonly inline?: string;
  };
}

export interface Placed {
  readonly code: string;
  /** Its line and column, if it is a member of a literal, and so can be made a constant instead. */
  readonly at?: string;
}

export interface Assumption {
  readonly test: Expression;
  readonly holds: boolean;
}

/** Why a part of a template cannot become an object. What encloses it then stays text. */
export class Unliftable extends Error {
  constructor(
    readonly reason: string,
    readonly line?: number,
    /** Nothing less than the whole template can be parsed by itself. */
    readonly isWhole = false,
  ) {
    super(reason);
  }
}

/** A block of TypeScript that is being written. */
export class Scope {
  readonly statements: Statement[] = [];
  /** The parts of the block's result so far. A statement that is added now will run before them. */
  readonly placed: Placed[] = [];

  constructor(
    readonly translation: Translation,
    private readonly bindings = new Map<Binding, Expression>(),
    private readonly ranks = new Map<string, number>(),
    readonly assumptions: Assumption[] = [],
  ) {}

  child(...assumptions: readonly Assumption[]): Scope {
    const all = [...this.assumptions, ...assumptions];
    return new Scope(this.translation, new Map(this.bindings), new Map(this.ranks), all);
  }

  /** For an operand that is evaluated only under a condition, and so declares nothing. */
  assuming(test: Expression, holds: boolean): Scope {
    return new Scope(this.translation, this.bindings, this.ranks, [...this.assumptions, { test, holds }]);
  }

  evaluate(term: Term): Expression {
    return this.translation.evaluate(term, this);
  }

  /** A name for a new variable. */
  local(wish: string): string {
    const name = camelCase(wish) || 'value';
    const rank = this.ranks.get(name) ?? 0;
    this.ranks.set(name, rank + 1);
    return localName(name, rank);
  }

  bind(binding: Binding, expression: Expression): void {
    this.bindings.set(binding, expression);
  }

  find(binding: Binding): Expression | undefined {
    return this.bindings.get(binding);
  }

  read(binding: Binding): Expression {
    const expression = this.bindings.get(binding);
    if (!expression) throw new Unliftable(`$${binding.name} is declared inside an entry and used outside it`);
    return expression;
  }

  /** Whether the conditions around show that there is something at a path. */
  isSet(path: string | undefined): boolean {
    const shows = (proven: string): boolean => proven === path || proven.startsWith(`${path}/`);
    return (
      path !== undefined &&
      this.assumptions.some(({ test, holds }) => (holds ? test.proves : test.disproves)?.some(shows))
    );
  }

  /** Returns a function that takes back all that is added from now on. */
  mark(): () => void {
    const [bindings, ranks] = [new Set(this.bindings.keys()), new Map(this.ranks)];
    const lengths = [this.statements, this.placed, this.assumptions].map((list) => [list, list.length] as const);
    return () => {
      for (const [list, length] of lengths) list.length = length;
      for (const binding of this.bindings.keys()) if (!bindings.has(binding)) this.bindings.delete(binding);
      for (const name of this.ranks.keys()) this.ranks.set(name, ranks.get(name) ?? 0);
    };
  }

  /** Its statements and then `rest`, without the constants that nothing reads. */
  close(rest = ''): string {
    return this.statements.reduceRight((after, { code, declares }) => {
      const kept = declares && !after.includes(declares.name) ? declares.otherwise : code;
      return kept === '' || after === '' || kept.endsWith('\n') ? kept + after : `${kept}\n${after}`;
    }, rest);
  }

  /** An expression that runs its statements, if it has any, and gives `result`. */
  enclose(result: Expression): Expression {
    const last = `return ${result.code};`;
    const body = this.close(last);
    if (body === last) return result;
    const [{ declares } = { declares: undefined }, second] = this.statements;
    if (declares?.inline && !second && !result.code.includes('=>')) {
      const around = result.code.split(declares.name);
      if (around.length === 2)
        return { code: around.join(declares.inline), type: result.type, isCompound: result.isCompound };
    }
    const comments = body.slice(0, -last.length);
    if (/^(?:\/\/.*\n)*$/.test(comments)) return { code: `(\n${comments}${result.code})`, type: result.type };
    return { code: `(() => {\n${body}\n})()`, type: result.type };
  }
}
