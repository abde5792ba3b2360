/** A Go template as a tree. */

/** Where a node stands in its file. Offsets count UTF-16 units, and lines and columns start at 1. */
export interface Position {
  readonly offset: number;
  /** The offset after the node. For a block, that is after its `{{ end }}`. */
  readonly end: number;
  readonly line: number;
  readonly column: number;
}

interface Placed {
  readonly position: Position;
}

export interface Template {
  /** The file's name, as messages give it. */
  readonly name: string;
  readonly source: string;
  /** All that is outside a `define`, apart from the comment above each. */
  readonly body: readonly Node[];
  /** Each `define` and `block`. A `block` also leaves an `Invocation` in its place. */
  readonly definitions: readonly Definition[];
}

export interface Definition extends Placed {
  readonly name: string;
  readonly body: readonly Node[];
  /** The text of the template comment that stands directly above it. */
  readonly comment?: string;
}

export type Node = Text | Comment | Action | Block | Invocation | Jump;

/** What is printed as it is. The white space that `{{-` and `-}}` remove is gone, and it is never empty. */
export interface Text extends Placed {
  readonly kind: 'text';
  readonly text: string;
}

export interface Comment extends Placed {
  readonly kind: 'comment';
  readonly text: string;
}

/** `{{ pipeline }}`. It prints the result, unless the pipeline has variables. */
export interface Action extends Placed {
  readonly kind: 'action';
  readonly pipeline: Pipeline;
}

export interface Block extends Placed {
  readonly kind: 'if' | 'with' | 'range';
  readonly pipeline: Pipeline;
  readonly body: readonly Node[];
  /** What follows `else`. After `else if` and `else with`, it is that one block. */
  readonly otherwise?: readonly Node[];
}

/** `{{ template "name" pipeline }}`. */
export interface Invocation extends Placed {
  readonly kind: 'template';
  readonly name: string;
  readonly pipeline?: Pipeline;
}

export interface Jump extends Placed {
  readonly kind: 'break' | 'continue';
}

/** `$a := first | second`. The result of each command is the last argument of the next. */
export interface Pipeline extends Placed {
  readonly kind: 'pipeline';
  /** With their `$`. Only a `range` can have two. */
  readonly variables: readonly string[];
  /** `=` rather than `:=`. */
  readonly isAssignment: boolean;
  readonly commands: readonly [Command, ...Command[]];
}

/** A function or a method with its arguments, or one operand. */
export interface Command extends Placed {
  readonly operands: readonly [Operand, ...Operand[]];
}

/** A pipeline is an operand when it stands in parentheses. */
export type Operand = Field | Variable | Chain | FunctionName | Literal | NumberLiteral | Pipeline;

/** `.a.b`. The dot alone has an empty path. */
export interface Field extends Placed {
  readonly kind: 'field';
  readonly path: readonly string[];
}

/** `$name.a.b`, or `$.a.b` with the name `$`. */
export interface Variable extends Placed {
  readonly kind: 'variable';
  readonly name: string;
  readonly path: readonly string[];
}

/** `(pipeline).a.b`, or `now.Year`. */
export interface Chain extends Placed {
  readonly kind: 'chain';
  readonly target: Pipeline | FunctionName;
  readonly path: readonly string[];
}

/** Where it is not first in its command, the function is called without arguments. */
export interface FunctionName extends Placed {
  readonly kind: 'function';
  readonly name: string;
}

/** A string, `true`, `false` or `nil`. */
export interface Literal extends Placed {
  readonly kind: 'literal';
  readonly value: string | boolean | null;
}

export interface NumberLiteral extends Placed {
  readonly kind: 'number';
  readonly value: number;
  /** Go makes a float64 of `1.0` and `1e3`, and an int of the others, characters included. */
  readonly isFloat: boolean;
}
