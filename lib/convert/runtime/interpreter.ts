/** Runs Go templates: the values that `tpl` is given, and whole charts when inputs are sought for their branches. */
import { isList, isMap } from '../../kube/json';
import type { Block, Command, Node, Operand, Pipeline } from '../template';
import { until } from './functions/lists';
import { arityProblem, FUNCTIONS, INT_AWARE_FUNCTIONS, INT_FUNCTIONS } from './functions/table';
import { method } from './go/fields';
import { show } from './go/format';
import { isNil, keysOf, Refusal, refuse, truthy, typeOf } from './go/values';
import { ENDLESS, spend, spendOn } from './rendering';

/** A value, and what it was made from. An int is a bigint here, so that it prints as one. */
export interface Term {
  readonly value: unknown;
  /** The function that gave it, or `.` for a field or an item. The arguments of that are its holder and its key. */
  readonly operation?: string;
  readonly args?: readonly Term[];
  /** For `include` and `tpl`, what they tested and printed. */
  readonly inner?: readonly Term[];
}

export interface Observer {
  enter(block: Block, condition: Term, isTrue: boolean): void;
  /** Ends the innermost block. A refusal leaves its blocks open. */
  leave(): void;
  /** What a variable is to hold for a term that is assigned to it. */
  assigned(term: Term): Term;
  /** A function or a field is about to be evaluated, and may refuse. */
  use(operation: string, args: readonly Term[]): void;
}

interface Scope {
  readonly dot: Term;
  /** The innermost is last. */
  readonly variables: { readonly name: string; term: Term }[];
  readonly output: string[];
}

/** They return one of their arguments. */
const CHOOSING = new Set(['default', 'coalesce', 'ternary', 'required']);
const MAX_DEPTH = 500;

export class Interpreter {
  /** The call of `include` or `tpl` that is under way. Its dot reaches `run` as a bare value. */
  private calling?: { readonly dot?: Term; readonly inner: Term[] };
  private depth = 0;

  constructor(private readonly observer?: Observer) {}

  /** `file` is where a refusal is placed. */
  run(body: readonly Node[], value: unknown, file?: string): string {
    const passed = this.calling?.dot;
    const dot = passed && plain(passed) === value ? passed : { value };
    const scope: Scope = { dot, variables: [{ name: '$', term: dot }], output: [] };
    try {
      if (++this.depth > MAX_DEPTH) refuse(`its templates call each other ${MAX_DEPTH} levels deep. ${ENDLESS}`);
      this.list(body, scope, file);
    } finally {
      this.depth--;
    }
    const text = scope.output.join('');
    spend(text.length / 100);
    return text;
  }

  private list(body: readonly Node[], scope: Scope, file?: string): 'break' | 'continue' | undefined {
    for (const node of body) {
      try {
        const jump = this.node(node, scope, file);
        if (jump) return jump;
      } catch (error) {
        if (error instanceof Refusal && file) error.where ??= `${file}:${node.position.line}`;
        throw error;
      }
    }
    return undefined;
  }

  private node(node: Node, scope: Scope, file?: string): 'break' | 'continue' | undefined {
    spend(1);
    if ('body' in node) {
      const { length } = scope.variables;
      const jump = this.block(node, scope, file);
      scope.variables.length = length;
      this.observer?.leave();
      return jump;
    }
    if (node.kind === 'text') scope.output.push(node.text);
    else if (node.kind === 'template') {
      const dot = node.pipeline ? this.pipeline(node.pipeline, scope) : { value: undefined };
      this.print(this.call('include', [{ value: node.name }, dot]), scope);
    } else if (node.kind === 'action') {
      const term = this.pipeline(node.pipeline, scope);
      if (node.pipeline.variables.length === 0) this.print(term, scope);
    } else if (node.kind !== 'comment') return node.kind;
    return undefined;
  }

  private print(term: Term, scope: Scope): void {
    this.observer?.use('show', [term]);
    if (this.observer) this.calling?.inner.push(term);
    scope.output.push(show(term.value));
  }

  private block(block: Block, scope: Scope, file?: string): 'break' | 'continue' | undefined {
    const term = this.pipeline(block.pipeline, scope);
    if (block.kind === 'range') this.observer?.use('range', [term]);
    const entries = block.kind === 'range' ? entriesOf(term.value) : undefined;
    const isEntered = entries ? entries.length > 0 : truthy(term.value);
    this.observer?.enter(block, term, isEntered);
    if (this.observer) this.calling?.inner.push(term);
    if (!isEntered) return this.list(block.otherwise ?? [], scope, file);
    if (!entries) return this.list(block.body, block.kind === 'with' ? { ...scope, dot: term } : scope, file);

    const { length } = scope.variables;
    const names = block.pipeline.variables;
    for (const [key, value] of entries) {
      spend(1);
      const dot = { value, operation: '.', args: [term, { value: key }] };
      names.forEach(
        (name, at) =>
          (variableOf(scope, name).term = at < names.length - 1 ? { value: key, operation: 'key', args: [term] } : dot),
      );
      if (this.list(block.body, { ...scope, dot }, file) === 'break') break;
      scope.variables.length = length;
    }
    return undefined;
  }

  private pipeline({ commands, variables, isAssignment }: Pipeline, scope: Scope): Term {
    let term = this.command(commands[0], scope, []);
    for (const command of commands.slice(1)) term = this.command(command, scope, [term]);
    for (const name of variables) {
      if (isAssignment) variableOf(scope, name).term = this.observer?.assigned(term) ?? term;
      else scope.variables.push({ name, term });
    }
    return term;
  }

  private command({ operands: [head, ...rest] }: Command, scope: Scope, piped: readonly Term[]): Term {
    if (head.kind === 'function' && (head.name === 'and' || head.name === 'or')) {
      return this.shortCircuit(head.name, rest, scope, piped);
    }
    const args = rest.map((operand, at) => {
      const term = this.operand(operand, scope, []);
      if (head.kind === 'function' && isAbsentField(operand, term) && takesMap(head.name, at)) {
        this.observer?.use(head.name, [term]);
        refuse(`${head.name} needs a map, and got a value that is not set`);
      }
      return term;
    });
    return this.operand(head, scope, [...args, ...piped]);
  }

  private shortCircuit(
    operation: 'and' | 'or',
    operands: readonly Operand[],
    scope: Scope,
    piped: readonly Term[],
  ): Term {
    const args: Term[] = [];
    for (const operand of operands) {
      const term = this.operand(operand, scope, []);
      args.push(term);
      if (truthy(term.value) === (operation === 'or')) return { value: term.value, operation, args };
    }
    args.push(...piped);
    return { value: args.at(-1)?.value, operation, args };
  }

  private operand(operand: Operand, scope: Scope, args: readonly Term[]): Term {
    if (operand.kind === 'function') return this.call(operand.name, args);
    if (args.length > 0 && !('path' in operand && operand.path.length > 0)) refuse('only a function takes arguments');
    switch (operand.kind) {
      case 'literal':
        return { value: operand.value };
      case 'number':
        return { value: operand.isFloat ? operand.value : BigInt(operand.value) };
      case 'pipeline':
        return this.pipeline(operand, scope);
      case 'field':
        return this.fields(scope.dot, operand.path, args);
      case 'variable':
        return this.fields(variableOf(scope, operand.name).term, operand.path, args);
      case 'chain':
        return this.fields(this.operand(operand.target, scope, []), operand.path, args);
    }
  }

  private fields(start: Term, path: readonly string[], given: readonly Term[]): Term {
    return path.reduce<Term>((holder, name, at) => {
      const own = at === path.length - 1 ? given : [];
      const args = [holder, { value: name }, ...own];
      this.observer?.use('.', args);
      return {
        value: isNil(start.value) ? undefined : method(holder.value, name, ...own.map(plain)),
        operation: '.',
        args,
      };
    }, start);
  }

  private call(operation: string, args: readonly Term[]): Term {
    const run = FUNCTIONS.get(operation) ?? refuse(`there is no function "${operation}"`);
    const problem = arityProblem(operation, args.length);
    if (problem) refuse(problem);
    this.observer?.use(operation, args);
    const keepsInts = INT_AWARE_FUNCTIONS.has(operation) || CHOOSING.has(operation);
    const values = args.map((arg) => (keepsInts ? arg.value : plain(arg)));
    if (operation !== 'include' && operation !== 'tpl') {
      const value = run(...values);
      if (typeof value === 'string') spendOn(value);
      return { value: INT_FUNCTIONS.has(operation) ? BigInt(Number(value)) : value, operation, args };
    }
    const outer = this.calling;
    const inner: Term[] = [];
    this.calling = { dot: args[1], inner };
    try {
      return { value: run(...values), operation, args, inner };
    } finally {
      this.calling = outer;
    }
  }
}

/** Go takes nil for a map from a variable or a pipe, but not straight from a field. */
function isAbsentField(operand: Operand, { value, args }: Term): boolean {
  return isNil(value) && 'path' in operand && operand.path.length > 0 && !isNil(args?.[0]?.value);
}

function takesMap(name: string, at: number): boolean {
  return (
    /^(?:keys|(?:m|mustM)erge(?:Overwrite)?)$/.test(name) ||
    (at === 0 && /^(?:get|hasKey|omit|pick|unset|values)$/.test(name))
  );
}

export function plain({ value }: Term): unknown {
  return typeof value === 'bigint' ? Number(value) : value;
}

function variableOf({ variables }: Scope, name: string): Scope['variables'][number] {
  return variables.findLast((variable) => variable.name === name) ?? refuse(`the variable ${name} is not declared`);
}

function entriesOf(value: unknown): [key: string | bigint, item: unknown][] {
  if (isMap(value)) return keysOf(value).map((key) => [key, value[key]]);
  const items = typeof value === 'bigint' ? until(Math.max(0, Number(value))) : (value ?? []);
  return isList(items) ? items.map((item, at) => [BigInt(at), item]) : refuse(`cannot range over a ${typeOf(value)}`);
}
