/** From the parser's tree to pieces. */
import { GroundworkError, suggest } from '../../kube/errors';
import { arityProblem, FUNCTIONS } from '../runtime/functions/table';
import type { Block, Command, Node, Operand, Pipeline } from '../template';
import { withoutContinue } from './jumps';
import { MUTATORS, type Binding, type Piece, type Term } from './pieces';
import { printing } from './printing';

/** Bindings by their names with the `$`, and the dot under `.`. */
type Visible = Map<string, Binding>;

const OWN_FUNCTIONS = ['and', 'or', 'not'];

export function readBody(nodes: readonly Node[], file: string): { dot: Binding; body: Piece[] } {
  const dot: Binding = { name: '' };
  const root: Binding = { name: 'root', value: variable(dot) };
  const visible = new Map([
    ['.', dot],
    ['$', root],
  ]);
  const reader = new Reader(file, root, dot);
  const body = reader.pieces(nodes, visible);
  if (!root.isAssigned) return { dot, body };
  // What was read as the dot must be read again, as the variable that it has turned out to be.
  const declaration: Piece = { kind: 'declare', binding: root, value: variable(dot), line: 1 };
  return { dot, body: [declaration, ...reader.pieces(nodes, visible)] };
}

function variable(binding: Binding): Term {
  return { kind: 'variable', binding };
}

function withPath(of: Term, given: readonly string[]): Term {
  // `.Values.AsMap` is `.Values`.
  const path = given.filter((name) => name !== 'AsMap');
  return path.length === 0 ? of : { kind: 'field', of, path };
}

function setsVariable(operand: Operand): boolean {
  if (operand.kind === 'chain') return setsVariable(operand.target);
  if (operand.kind !== 'pipeline') return false;
  return operand.variables.length > 0 || operand.commands.some(({ operands }) => operands.some(setsVariable));
}

function markMutated(term: Term | undefined): void {
  if (term?.kind !== 'variable') return;
  term.binding.isMutated = true;
  markMutated(term.binding.value);
}

class Reader {
  /** What the pipeline being read has set inside parentheses. It runs before the pipeline. */
  private readonly inner: Piece[] = [];

  constructor(
    private readonly file: string,
    private readonly root: Binding,
    private readonly dot: Binding,
  ) {}

  pieces(nodes: readonly Node[], outer: Visible): Piece[] {
    const visible = new Map(outer);
    return nodes.flatMap((node): Piece | Piece[] => {
      const { line } = node.position;
      switch (node.kind) {
        case 'text':
          return { kind: 'text', text: node.text, line };
        case 'comment':
          return { kind: 'note', text: node.text, line };
        case 'break':
        case 'continue':
          return { kind: node.kind, line };
        case 'template': {
          const dot: Term = node.pipeline ? this.operand(node.pipeline, visible) : { kind: 'constant', value: null };
          const args: Term[] = [{ kind: 'constant', value: node.name }, dot];
          return [...this.inner.splice(0), { kind: 'print', value: { kind: 'call', name: 'include', args }, line }];
        }
        case 'action': {
          const { before, value } = this.head(node.pipeline, visible);
          return node.pipeline.variables.length > 0 ? before : [...before, ...printing(value, line)];
        }
        case 'range':
          return this.range(node, new Map(visible));
        default:
          return this.choice(node, new Map(visible));
      }
    });
  }

  /** A pipeline's value, after the pieces that set its variables. */
  private head(pipeline: Pipeline, visible: Visible): { before: Piece[]; value: Term } {
    const value = this.commands(pipeline, visible);
    const [name] = pipeline.variables;
    const before = this.inner.splice(0);
    if (name === undefined) return { before, value };
    const { line } = pipeline.position;
    const binding = pipeline.isAssignment ? this.lookUp(name, visible, line) : { name: name.slice(1), value };
    if (pipeline.isAssignment) binding.isAssigned = true;
    visible.set(name, binding);
    const kind = pipeline.isAssignment ? 'assign' : 'declare';
    return { before: [...before, { kind, binding, value, line }], value: variable(binding) };
  }

  private choice({ kind, pipeline, body, otherwise = [], position }: Block, visible: Visible): Piece[] {
    const { before, value } = this.head(pipeline, visible);
    const dot = kind === 'with' ? { name: '', value } : undefined;
    const inner = dot ? new Map(visible).set('.', dot) : visible;
    const branches = { body: this.pieces(body, inner), otherwise: this.pieces(otherwise, visible) };
    return [...before, { kind, value, dot, ...branches, line: position.line }];
  }

  private range({ pipeline, body, otherwise, position: { line } }: Block, visible: Visible): Piece[] {
    const value = this.commands(pipeline, visible);
    const before = this.inner.splice(0);
    const [keyName, itemName] = [pipeline.variables.at(-2), pipeline.variables.at(-1)];
    const dot: Binding = { name: itemName?.slice(1) ?? '' };
    const key = keyName === undefined ? undefined : { name: keyName.slice(1) };
    const inner = new Map(visible).set('.', dot);
    const named = (name: string | undefined, source: Binding | undefined): Piece[] => {
      if (name === undefined || !source) return [];
      const given = variable(source);
      const binding = pipeline.isAssignment ? this.lookUp(name, visible, line) : { name: source.name, value: given };
      if (pipeline.isAssignment) binding.isAssigned = true;
      inner.set(name, binding);
      return [{ kind: pipeline.isAssignment ? 'assign' : 'declare', binding, value: given, line }];
    };
    const pieces = [...named(keyName, key), ...named(itemName, dot), ...withoutContinue(this.pieces(body, inner))];
    const loop = { kind: 'range', value, dot, key, body: pieces, otherwise: [], line } as const;
    if (!otherwise) return [...before, loop];
    const all: Binding = { name: 'all', value };
    const unlooped = new Map([...visible, ...pipeline.variables.map((name) => [name, all] as const)]);
    const branches = { body: [{ ...loop, value: variable(all) }], otherwise: this.pieces(otherwise, unlooped) };
    return [
      ...before,
      { kind: 'declare', binding: all, value, line },
      { kind: 'if', value: variable(all), ...branches, line },
    ];
  }

  private commands({ commands: [first, ...rest] }: Pipeline, visible: Visible): Term {
    return rest.reduce((piped, next) => this.command(next, visible, [piped]), this.command(first, visible, []));
  }

  private command({ operands: [first, ...rest], position }: Command, visible: Visible, piped: Term[]): Term {
    const mayBeSkipped = first.kind === 'function' && ['and', 'or'].includes(first.name) ? rest.slice(1) : [];
    if (mayBeSkipped.some(setsVariable)) {
      this.refuse(
        position.line,
        'sets a variable where `and` or `or` may not get to it. Set it in an action of its own.',
      );
    }
    const args = [...rest.map((one) => this.operand(one, visible)), ...piped];
    const target = this.operand(first, visible);
    if (args.length === 0) return target;
    if (first.kind === 'function') {
      if (MUTATORS.some((name) => name === first.name)) markMutated(args[0]);
      return this.call(position.line, first.name, args);
    }
    if (target.kind === 'field' && first.kind !== 'pipeline') {
      return {
        kind: 'method',
        of: withPath(target.of, target.path.slice(0, -1)),
        name: target.path.at(-1) ?? '',
        args,
      };
    }
    return this.failing(position.line, 'what is no function is given arguments');
  }

  private call(line: number, name: string, args: readonly Term[]): Term {
    const problem = arityProblem(name, args.length);
    return problem ? this.failing(line, problem) : { kind: 'call', name, args };
  }

  /** For a mistake that Helm refuses only when it gets there. */
  private failing(line: number, message: string): Term {
    return { kind: 'call', name: 'fail', args: [{ kind: 'constant', value: `${this.file}:${line}: ${message}` }] };
  }

  private operand(operand: Operand, visible: Visible): Term {
    const { line } = operand.position;
    switch (operand.kind) {
      case 'literal':
        return { kind: 'constant', value: operand.value };
      case 'number':
        return { kind: 'constant', value: operand.value, isFloat: operand.isFloat };
      case 'field':
        return withPath(variable(this.lookUp('.', visible, line)), operand.path);
      case 'variable': {
        const binding = visible.get(operand.name);
        if (!binding) return this.failing(line, `${operand.name} is declared only in another branch`);
        return withPath(variable(binding === this.root && !binding.isAssigned ? this.dot : binding), operand.path);
      }
      case 'chain':
        return withPath(this.operand(operand.target, visible), operand.path);
      case 'pipeline': {
        const { before, value } = this.head(operand, visible);
        this.inner.push(...before);
        return value;
      }
      case 'function': {
        const { name } = operand;
        if (FUNCTIONS.has(name) || OWN_FUNCTIONS.includes(name)) return this.call(line, name, []);
        const hint = suggest(name, [...FUNCTIONS.keys()]);
        return this.refuse(line, `calls ${name}, which converted code does not have. ${hint.length < 80 ? hint : ''}`);
      }
    }
  }

  private lookUp(name: string, visible: Visible, line: number): Binding {
    return visible.get(name) ?? this.refuse(line, `uses ${name}, which is not declared there.`);
  }

  private refuse(line: number, message: string): never {
    throw new GroundworkError({ where: `${this.file}:${line}`, message: message.trim() });
  }
}
