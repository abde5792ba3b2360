import { GroundworkError } from '../../kube/errors';
import type { Position } from './ast';
import { tokenize, type Token, type TokenKind } from './tokens';

/** Real templates nest about a dozen deep. */
const MAX_NESTING = 200;

/** The parser's place among a template's tokens. */
export class Cursor {
  /** The variables that are declared here. */
  variables: string[] = ['$'];
  index = 0;
  private depth = 0;
  private readonly lineStarts = [0];
  private readonly tokens: readonly Token[];
  private readonly last: Token;

  constructor(
    private readonly source: string,
    private readonly name: string,
  ) {
    for (const { index } of source.matchAll(/\n/g)) this.lineStarts.push(index + 1);
    this.tokens = tokenize(source, (offset, message) => this.fail({ offset }, message));
    this.last = { kind: 'end of file', text: '', offset: source.length, end: source.length };
  }

  peek(): Token {
    return this.tokens[this.index] ?? this.last;
  }

  /** The next token that is not white space. */
  peekWord(): Token {
    if (this.peek().kind === 'space') this.index++;
    return this.peek();
  }

  next(): Token {
    const token = this.peekWord();
    this.index++;
    return token;
  }

  /** Passes the next word if it is of this kind and has this text. */
  take(kind: TokenKind, text?: string): Token | undefined {
    const token = this.peekWord();
    return token.kind === kind && (text ?? token.text) === token.text ? this.next() : undefined;
  }

  expect(kind: TokenKind, what: string, text?: string): Token {
    return this.take(kind, text) ?? this.fail(this.peek(), `expected ${what}, and found "${this.peek().text}"`);
  }

  nested<T>(parse: () => T): T {
    if (++this.depth > MAX_NESTING) this.fail(this.peek(), `it is nested more than ${MAX_NESTING} levels deep`);
    const result = parse();
    this.depth--;
    return result;
  }

  /** From a token to the last one that was passed. */
  since({ offset }: Pick<Token, 'offset'>): Position {
    const previous = this.tokens[this.index - 1];
    const end = previous?.kind === 'space' ? previous.offset : (previous?.end ?? this.source.length);
    const line = this.lineAt(offset);
    return { offset, end, line, column: offset - (this.lineStarts[line - 1] ?? 0) + 1 };
  }

  fail({ offset }: Pick<Token, 'offset'>, message: string): never {
    const where = `${this.name}:${this.lineAt(offset)}`;
    throw new GroundworkError({ where, message: `is not a valid template: ${message}.` });
  }

  private lineAt(offset: number): number {
    let [low, high] = [1, this.lineStarts.length];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.lineStarts[middle - 1] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
