/** A template as the compiler reads it: pipelines are nested calls, and each variable and each dot is a binding. */

export interface Binding {
  /** Without its `$`. Empty for a dot that no variable names. */
  readonly name: string;
  /** What it was declared with. */
  value?: Term;
  isAssigned?: boolean;
  /** It is a map that `set`, `merge` or the like changes. */
  isMutated?: boolean;
}

export interface Call {
  readonly kind: 'call';
  readonly name: string;
  readonly args: readonly Term[];
}

export type Term =
  | Call
  | { readonly kind: 'constant'; readonly value: string | number | boolean | null; readonly isFloat?: boolean }
  | { readonly kind: 'variable'; readonly binding: Binding }
  | { readonly kind: 'field'; readonly of: Term; readonly path: readonly string[] }
  | { readonly kind: 'method'; readonly of: Term; readonly name: string; readonly args: readonly Term[] };

export interface Control {
  readonly kind: 'if' | 'with' | 'range';
  readonly value: Term;
  /** The dot in the body, and the index or key of a range. */
  readonly dot?: Binding;
  readonly key?: Binding;
  readonly body: readonly Piece[];
  /** Empty for a range. */
  readonly otherwise: readonly Piece[];
  readonly line: number;
}

export interface Assignment {
  readonly kind: 'declare' | 'assign';
  readonly binding: Binding;
  readonly value: Term;
  readonly line: number;
}

export type Piece =
  | Control
  | Assignment
  | { readonly kind: 'text'; readonly text: string; readonly line: number }
  | { readonly kind: 'note'; readonly text: string; readonly line: number }
  | { readonly kind: 'print'; readonly value: Term; readonly line: number }
  | { readonly kind: 'break' | 'continue'; readonly line: number };

export function isControl(piece: Piece): piece is Control {
  return 'body' in piece;
}

export function isCall<N extends string>(term: Term | undefined, ...names: readonly N[]): term is Call & { name: N } {
  return term?.kind === 'call' && names.some((name) => name === term.name);
}

export function constantText(term: Term | undefined): string | undefined {
  return term?.kind === 'constant' && typeof term.value === 'string' ? term.value : undefined;
}

/** All pieces, those inside controls included. */
export function piecesIn(pieces: readonly Piece[]): Piece[] {
  return pieces.flatMap((piece) =>
    isControl(piece) ? [piece, ...piecesIn(piece.body), ...piecesIn(piece.otherwise)] : piece,
  );
}

/** A term and all inside it. */
export function termsIn(term: Term): Term[] {
  const parts = [...('of' in term ? [term.of] : []), ...('args' in term ? term.args : [])];
  return [term, ...parts.flatMap(termsIn)];
}

export function termsOf(pieces: readonly Piece[]): Term[] {
  return piecesIn(pieces).flatMap((piece) => ('value' in piece ? termsIn(piece.value) : []));
}

/** What a variable stands for, if it is never assigned again. */
export function resolved(term: Term): Term {
  return term.kind === 'variable' && term.binding.value && !term.binding.isAssigned
    ? resolved(term.binding.value)
    : term;
}

export const MUTATORS = ['set', 'unset', 'merge', 'mergeOverwrite', 'mustMerge', 'mustMergeOverwrite'] as const;
