/** What is known of the lines that an action prints, from `indent` and from the helper that it includes. */
import { constantText, isCall, isControl, piecesIn, resolved, type Term } from '../program/pieces';
import type { Routine, Routines } from '../program/routines';
import { headOf } from './heads';
import { hasContent, linesIn, openingLines, type Content, type Item, type Layout, type Line } from './items';
import { breaksFirst, linesOf } from './lines';

export const SERIALIZERS = [
  'toYaml',
  'mustToYaml',
  'toYamlPretty',
  'toJson',
  'mustToJson',
  'toRawJson',
  'toPrettyJson',
] as const;

export interface Outline {
  readonly items: readonly Item[];
  readonly content: Content;
  /** Whether it always has an entry or an element. */
  readonly isFilled: boolean;
  /** Missing if it prints what a value could be, within a line. */
  readonly layout: Omit<Layout, 'term'> | undefined;
}

export class Layouts {
  /** A routine that is being read has no outline yet. */
  private readonly outlines = new Map<Routine, Outline | undefined>();

  constructor(private readonly routines: Routines) {}

  readonly of = (term: Term): Layout | undefined => {
    const [first, second] = term.kind === 'call' ? term.args : [];
    if (isCall(term, 'indent', 'nindent') && first && second) return this.indented(term, resolved(first), second);
    if (isCall(term, 'trim') && first) {
      const inner = this.of(first);
      return inner && { ...inner, opensLine: false, isTrimmed: true, end: undefined };
    }
    if (isCall(term, 'trimSuffix') && constantText(first) === '\n' && second) {
      const inner = this.of(second);
      return inner && { ...inner, end: undefined };
    }
    // These print another term's lines, but as text.
    const source = isCall(term, 'tpl') ? first : resolved(term) === term ? undefined : resolved(term);
    const lines = source && this.of(source);
    const content = lines?.content === 'documents' || lines?.content === 'nothing' ? 'text' : lines?.content;
    if (lines && content)
      return {
        ...lines,
        term,
        content,
        column: lines.column ?? (lines.content === 'nothing' ? 0 : undefined),
        end: undefined,
        isSilent: false,
      };
    const routine = this.routines.includedBy(term);
    const layout = routine?.definition && this.outlineIfKnown(routine)?.layout;
    return layout && { ...layout, term };
  };

  /** Like `of`, for a term that stands alone on its line. */
  orOneLine(term: Term): Layout {
    const inner = isCall(term, 'trim') && isCall(term.args[0], ...SERIALIZERS) ? term.args[0] : term;
    const content = isCall(inner, ...SERIALIZERS) && inner.args.length === 1 ? 'data' : 'text';
    return this.of(term) ?? { term: inner, content, column: 0, opensLine: false };
  }

  outlineOf(routine: Routine): Outline {
    const known = this.outlines.get(routine);
    if (known) return known;
    this.outlines.set(routine, undefined);
    const outline = this.read(routine);
    this.outlines.set(routine, outline);
    return outline;
  }

  /** What the outermost lines of some items are. */
  contentOf(items: readonly Item[]): Content {
    const lines = linesIn(items);
    const contents = lines.filter(({ column }) => column === lines[0]?.column).map((line) => this.contentOfLine(line));
    if (lines.some(isSeparating)) return 'documents';
    const collection = contents.find((content) => content === 'map' || content === 'list');
    return collection ?? (lines.length === 0 ? 'nothing' : contents.includes('text') ? 'text' : 'data');
  }

  private contentOfLine(line: Line): Content {
    const [only, more] = line.pieces;
    if (line.layout) return line.layout.content;
    if (only?.kind === 'print' && !more) return this.orOneLine(only.value).content;
    return ({ entry: 'map', element: 'list', other: 'text' } as const)[headOf(line).kind];
  }

  private outlineIfKnown(routine: Routine): Outline | undefined {
    return this.outlines.has(routine) ? this.outlines.get(routine) : this.outlineOf(routine);
  }

  private indented(term: Term, width: Term, text: Term): Layout {
    const inner = this.orOneLine(text);
    const opensLine = isCall(term, 'nindent') || inner.opensLine;
    if (width.kind !== 'constant' || typeof width.value !== 'number' || (inner.isTrimmed && inner.column !== 0)) {
      return { term, content: 'text', column: undefined, opensLine };
    }
    const column = inner.column === undefined ? undefined : inner.column + width.value;
    return { term: inner.term, content: inner.content, column, opensLine, isOneLine: inner.isOneLine };
  }

  private read({ body }: Routine): Outline {
    const { items, end } = linesOf(body, 0, this.of);
    const lines = linesIn(items);
    const found = this.contentOf(items);
    const all = piecesIn(body);
    const isSilent = all.every(
      (piece) =>
        piece.kind !== 'text' &&
        (piece.kind !== 'print' || isCall(piece.value, 'fail') || this.of(piece.value)?.isSilent),
    );
    const opening = openingLines(items);
    const first = opening.lines[0]?.column;
    const isAligned =
      opening.lines.every(({ column }) => column === first) &&
      lines.every(({ column = Infinity }) => column >= (first ?? 0));
    const opensLine = found !== 'nothing' && breaksFirst(body, this.of) !== 'no';
    const isBlock =
      opensLine || lines.some(({ role }) => role === 'fragment') || (found !== 'text' && found !== 'data');
    const layout = {
      content: found,
      column: isAligned ? first : undefined,
      opensLine,
      isOneLine: heightOf(items) <= 1,
      isSilent,
      end: typeof end === 'number' ? end : undefined,
    };
    const isFilled = items.some((item) => item.kind === 'line' && headOf(item).kind !== 'other');
    return {
      items,
      content: found,
      isFilled,
      layout: isBlock || (found === 'data' && all.some(isControl)) ? layout : undefined,
    };
  }
}

export function isSeparating({ role, layout }: Line): boolean {
  return role === 'separator' || layout?.content === 'documents';
}

/** The most lines that any path prints. */
function heightOf(items: readonly Item[]): number {
  const heights = items.filter(hasContent).map((item) => {
    if (item.kind !== 'block') return item.kind === 'line' && item.layout && !item.layout.isOneLine ? Infinity : 1;
    return item.control.kind === 'range' ? Infinity : Math.max(heightOf(item.body), heightOf(item.otherwise));
  });
  return heights.reduce((sum, height) => sum + height, 0);
}
