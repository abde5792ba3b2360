/** Finds a template's lines and their columns, by following where the output stands along every path. */
import { isCall, isControl, piecesIn, type Control, type Piece, type Term } from '../program/pieces';
import { isSpace, type Item, type Layout, type Line } from './items';

/** After so many spaces on a new line, after other text, or in either place depending on the values. */
export type Cursor = number | 'within' | 'unsure';
export type LayoutOf = (term: Term) => Layout | undefined;

export function linesOf(pieces: readonly Piece[], start: Cursor, layoutOf: LayoutOf): { items: Item[]; end: Cursor } {
  const reader = new LineReader(start, layoutOf);
  reader.read(pieces);
  return { items: reader.items, end: reader.cursor };
}

/** Whether a line break comes before all content: on every path, or on every path that prints any. */
export function breaksFirst(pieces: readonly Piece[], layoutOf: LayoutOf): 'always' | 'if-printing' | 'no' {
  for (const piece of pieces) {
    if (piece.kind === 'text') {
      const next = /\n|\S/.exec(piece.text)?.[0];
      if (next) return next === '\n' ? 'always' : 'no';
    } else if (piece.kind === 'print' && !isCall(piece.value, 'fail')) {
      const layout = layoutOf(piece.value);
      if (isCall(piece.value, 'nindent')) return 'always';
      if (!layout?.opensLine && layout?.content !== 'nothing') return 'no';
    } else if (isControl(piece)) {
      const branches = [breaksFirst(piece.body, layoutOf), breaksFirst(piece.otherwise, layoutOf)];
      if (branches.includes('no')) return 'no';
      if (!branches.includes('if-printing')) return 'always';
    }
  }
  return 'if-printing';
}

function either(a: Cursor, b: Cursor): Cursor {
  return a === b ? a : 'unsure';
}

class LineReader {
  readonly items: Item[] = [];
  /** The line that more text would continue. Only fillers follow it. */
  private open: Line | undefined;

  constructor(
    public cursor: Cursor,
    private readonly layoutOf: LayoutOf,
  ) {}

  read(pieces: readonly Piece[]): void {
    const queue = pieces.toReversed();
    for (let piece = queue.pop(); piece; piece = queue.pop()) {
      if (piece.kind === 'text') this.text(piece.text, piece.line);
      else if (piece.kind === 'print') this.print(this.withKeyIndented(piece, queue.at(-1)));
      else if (isControl(piece)) this.control(piece, queue);
      else this.items.push({ kind: 'filler', piece });
    }
  }

  private text(all: string, firstLine: number): void {
    let line = firstLine;
    for (const [text] of all.matchAll(/[ \t\r\n]+|(?<=^|\n)---|[^ \t\r\n](?:[^\n]*[^ \t\r\n])?/g)) {
      const piece: Piece = { kind: 'text', text, line };
      if (!/^[ \t\r\n]/.test(text)) {
        this.content(piece);
        continue;
      }
      this.items.push({ kind: 'filler', piece });
      const lines = text.split('\n');
      line += lines.length - 1;
      if (lines.length > 1) this.moveTo(lines.at(-1)?.length ?? 0);
      else if (typeof this.cursor === 'number') this.cursor += text.length;
    }
  }

  private moveTo(cursor: Cursor): void {
    this.cursor = cursor;
    this.open = undefined;
  }

  private content(piece: Piece): Line {
    const { open, cursor } = this;
    if (open) {
      open.pieces.push(...this.takeFillers(), piece);
      if (open.role === 'fragment') open.role = 'irregular';
      return open;
    }
    const text = piece.kind === 'text' ? piece.text : '';
    const column = typeof cursor === 'number' ? cursor : cursor === 'within' ? Infinity : undefined;
    // Helm splits at three dashes whatever follows them.
    if (column === 0 && text === '---') return this.begin('separator', 0, piece, 0);
    const isAfterSpace = typeof cursor === 'number' || isSpace(this.items.at(-1));
    if (text.startsWith('#') && isAfterSpace) return this.begin('comment', column ?? Infinity, piece);
    return this.begin(typeof cursor === 'number' ? 'yaml' : 'irregular', column, piece);
  }

  private begin(role: Line['role'], column: number | undefined, piece: Piece, end?: number, layout?: Layout): Line {
    const line: Line = { kind: 'line', role, column, pieces: [piece], layout, line: piece.line };
    this.items.push(line);
    this.moveTo(end ?? 'within');
    if (end === undefined) this.open = line;
    return line;
  }

  private takeFillers(): Piece[] {
    const fillers = this.items.splice(this.items.findLastIndex((item) => item.kind !== 'filler') + 1);
    return fillers.flatMap((item) => (item.kind === 'filler' ? item.piece : []));
  }

  /** `{{ $key | nindent 2 }}: value` is a line break, and then a key. */
  private withKeyIndented(piece: Piece & { kind: 'print' }, next: Piece | undefined): Piece & { kind: 'print' } {
    const [width, key] = isCall(piece.value, 'nindent') ? piece.value.args : [];
    const isKey = next?.kind === 'text' && /^\S*:(?:\s|$)/.test(next.text);
    if (!isKey || !key || width?.kind !== 'constant' || typeof width.value !== 'number' || this.layoutOf(key))
      return piece;
    this.text(`\n${' '.repeat(width.value)}`, piece.line);
    return { ...piece, value: key };
  }

  private print(piece: Piece & { kind: 'print' }): void {
    const layout = this.layoutOf(piece.value);
    const { cursor } = this;
    if (isCall(piece.value, 'fail') || layout?.content === 'nothing') {
      this.items.push({ kind: 'filler', piece });
      if (layout && !layout.isSilent) this.moveTo(cursor === 0 ? (layout.end ?? 'unsure') : 'unsure');
    } else if (!layout || layout.isTrimmed || (!layout.opensLine && typeof cursor !== 'number')) {
      this.content(piece);
    } else if (layout.opensLine || cursor === 0) {
      this.begin('fragment', layout.column, piece, cursor === 0 ? layout.end : undefined, layout);
    } else if (layout.isOneLine && layout.column !== undefined) {
      this.begin('fragment', Number(cursor) + layout.column, piece, undefined, layout);
    } else {
      this.begin('irregular', layout.column, piece);
    }
  }

  private control(control: Control, queue: Piece[]): void {
    const inner = piecesIn([control]);
    const { open } = this;
    if (inner.every((piece) => this.isSilent(piece))) {
      this.items.push({ kind: 'filler', piece: control });
    } else if ((open || control.kind === 'range') && this.isInline(control)) {
      this.content(control);
    } else if (
      open?.column === undefined ||
      open.role === 'irregular' ||
      breaksFirst([control], this.layoutOf) !== 'no'
    ) {
      this.block(control, queue);
    } else if (control.kind === 'range' || open.role === 'fragment') {
      this.block(control, queue);
    } else {
      // Each branch goes on with the line in its own way, so each gets the line's start.
      const start = [...open.pieces, ...this.takeFillers()];
      this.items.pop();
      this.moveTo(open.column);
      this.block({ ...control, body: [...start, ...control.body], otherwise: [...start, ...control.otherwise] }, queue);
    }
  }

  private block(given: Control, queue: Piece[]): void {
    let control = given;
    let [body, otherwise] = this.branches(control);
    const isUnfinished = typeof either(body.end, otherwise.end) !== 'number';
    const rest = control.kind !== 'range' && isUnfinished ? this.takeRestOfLine(queue) : [];
    if (rest.length > 0) {
      control = { ...control, body: [...control.body, ...rest], otherwise: [...control.otherwise, ...rest] };
      [body, otherwise] = this.branches(control);
    }
    this.items.push({ kind: 'block', control, body: body.items, otherwise: otherwise.items });
    this.moveTo(either(body.end, otherwise.end));
  }

  private branches(control: Control): [ReturnType<typeof linesOf>, ReturnType<typeof linesOf>] {
    const { cursor, layoutOf } = this;
    const body = linesOf(control.body, cursor, layoutOf);
    const comesBack = control.kind === 'range' && body.end !== cursor && breaksFirst(control.body, layoutOf) === 'no';
    return [comesBack ? linesOf(control.body, 'unsure', layoutOf) : body, linesOf(control.otherwise, cursor, layoutOf)];
  }

  /** What the queue has up to the next line break, if that has content. */
  private takeRestOfLine(queue: Piece[]): Piece[] {
    const isOnLine = (piece: Piece): boolean => piece.kind !== 'declare' && this.isInline(piece);
    const count = queue.length - 1 - queue.findLastIndex((piece) => !isOnLine(piece));
    const next = queue.at(-count - 1);
    const [, head = '', tail = ''] = (next?.kind === 'text' && /^([^\n]*)(.*)$/s.exec(next.text)) || [];
    const rest = queue.slice(queue.length - count).reverse();
    if (next && head !== '') rest.push({ kind: 'text', text: head, line: next.line });
    if (breaksFirst(rest, this.layoutOf) !== 'no' || (count === 0 && /^\s+#/.test(head))) return [];
    queue.length -= count;
    if (next && head !== '') queue[queue.length - 1] = { kind: 'text', text: tail, line: next.line };
    return rest;
  }

  private isInline(whole: Piece): boolean {
    return piecesIn([whole]).every((piece) => {
      if (piece.kind === 'text') return !piece.text.includes('\n');
      const layout = piece.kind === 'print' ? this.layoutOf(piece.value) : undefined;
      return !layout || layout.isSilent || layout.isTrimmed || (!layout.opensLine && this.open !== undefined);
    });
  }

  private isSilent(piece: Piece): boolean {
    if (piece.kind !== 'print') return piece.kind !== 'text';
    return isCall(piece.value, 'fail') || this.layoutOf(piece.value)?.isSilent === true;
  }
}
