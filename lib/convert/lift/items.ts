/** A template as lines of YAML. Nothing is lost: `piecesOf` gives back pieces that print the same text. */
import type { Control, Piece, Term } from '../program/pieces';

/** What some printed text is known to be: `data` comes from `toYaml`, and `text` may be any YAML. */
export type Content = 'map' | 'list' | 'documents' | 'data' | 'text' | 'nothing';

/** Where and how an action prints lines of its own, such as `toYaml . | nindent 4`. */
export interface Layout {
  /** What is printed, without the functions that indent it. */
  readonly term: Term;
  readonly content: Content;
  /** Of its outermost lines, if that is known. */
  readonly column: number | undefined;
  /** A line break comes before anything that it prints. */
  readonly opensLine: boolean;
  /** Its first line has lost its indentation, and stands wherever the action does. */
  readonly isTrimmed?: boolean;
  readonly isOneLine?: boolean;
  /** It prints not even white space. */
  readonly isSilent?: boolean;
  /** It ends with a line break, and this many spaces. */
  readonly end?: number;
}

export interface Line {
  readonly kind: 'line';
  /** Missing if it depends on the values. Infinity for more text on whichever line was printed last. */
  readonly column: number | undefined;
  /** An `irregular` line may be several, or part of one. */
  role: 'yaml' | 'comment' | 'separator' | 'fragment' | 'irregular';
  /** Without the white space around it. */
  readonly pieces: Piece[];
  readonly layout?: Layout;
  readonly line: number;
}

/** A control whose branches have only whole lines. */
export interface Block {
  readonly kind: 'block';
  readonly control: Control;
  readonly body: readonly Item[];
  readonly otherwise: readonly Item[];
}

/** White space, or what prints nothing. */
export interface Filler {
  readonly kind: 'filler';
  readonly piece: Piece;
}

export type Item = Line | Block | Filler;

export function piecesOf(items: readonly Item[]): Piece[] {
  return items.flatMap((item): Piece | Piece[] => {
    if (item.kind !== 'block') return item.kind === 'line' ? item.pieces : item.piece;
    return { ...item.control, body: piecesOf(item.body), otherwise: piecesOf(item.otherwise) };
  });
}

/** Whether it can print more than white space and comments. */
export function hasContent(item: Item): boolean {
  if (item.kind === 'block') return item.body.some(hasContent) || item.otherwise.some(hasContent);
  return item.kind === 'line' && item.role !== 'comment';
}

export function isSpace(item: Item | undefined): boolean {
  return item?.kind === 'filler' && item.piece.kind === 'text';
}

/** All lines with content, in every branch. */
export function linesIn(items: readonly Item[]): Line[] {
  return items.flatMap((item) => {
    if (item.kind === 'block') return linesIn([...item.body, ...item.otherwise]);
    return item.kind === 'line' && item.role !== 'comment' ? item : [];
  });
}

export function firstLine(items: readonly Item[]): Line | undefined {
  const item = items.find(hasContent);
  return item?.kind === 'block'
    ? (firstLine(item.body) ?? firstLine(item.otherwise))
    : item?.kind === 'line'
      ? item
      : undefined;
}

/** The lines that can be printed first, and whether it can be that none is. */
export function openingLines(items: readonly Item[]): { lines: Line[]; mayBeEmpty: boolean } {
  const lines: Line[] = [];
  for (const item of items.filter(hasContent)) {
    if (item.kind === 'line') return { lines: [...lines, item], mayBeEmpty: false };
    if (item.kind !== 'block') continue;
    const branches = [openingLines(item.body), openingLines(item.otherwise)];
    lines.push(...branches.flatMap((branch) => branch.lines));
    if (branches.every((branch) => !branch.mayBeEmpty)) return { lines, mayBeEmpty: false };
  }
  return { lines, mayBeEmpty: true };
}
