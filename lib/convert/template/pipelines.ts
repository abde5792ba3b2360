/** Parses what stands between the braces. */
import type { Command, Operand, Pipeline } from './ast';
import type { Cursor } from './cursor';
import { parseNumber, unquote } from './literals';
import type { Token } from './tokens';

const CONSTANTS = new Map(Object.entries({ true: true, false: false, nil: null }));
const KEYWORDS = ['block', 'define', 'else', 'end', 'if', 'range', 'template', 'with', 'break', 'continue'];

/** Stops before the closing braces or parenthesis. */
export function parsePipeline(cursor: Cursor, isRange: boolean = false): Pipeline {
  const first = cursor.peekWord();
  const declaration = parseDeclaration(cursor, isRange);
  cursor.variables.push(...declaration.variables);
  const commands: [Command, ...Command[]] = [parseCommand(cursor)];
  // Go lets a pipeline end with a bar.
  while (cursor.take('sign', '|') && !isEnd(cursor.peekWord())) {
    const command = parseCommand(cursor);
    const [head] = command.operands;
    if (head.kind === 'literal' || head.kind === 'number' || (head.kind === 'field' && head.path.length === 0)) {
      cursor.fail(head.position, 'only a function can follow "|"');
    }
    commands.push(command);
  }
  return { kind: 'pipeline', ...declaration, commands, position: cursor.since(first) };
}

export function stringOf(cursor: Cursor, token: Token): string {
  return unquote(token.text) ?? cursor.fail(token, `${token.text} holds an escape that Go does not know`);
}

function isEnd({ kind, text }: Token): boolean {
  return kind === 'close' || (kind === 'sign' && (text === ')' || text === '|'));
}

function parseDeclaration(cursor: Cursor, isRange: boolean): Pick<Pipeline, 'variables' | 'isAssignment'> {
  const { index } = cursor;
  const first = cursor.take('variable');
  const second = first && isRange && cursor.take('sign', ',') ? cursor.expect('variable', 'a variable') : undefined;
  const sign = first && (cursor.take('sign', ':=') ?? cursor.take('sign', '='));
  if (sign) return { variables: second ? [first.text, second.text] : [first.text], isAssignment: sign.text === '=' };
  cursor.index = index;
  return { variables: [], isAssignment: false };
}

function parseCommand(cursor: Cursor): Command {
  const first = cursor.peekWord();
  const operands: [Operand, ...Operand[]] = [parseOperand(cursor)];
  while (!isEnd(cursor.peek())) {
    const gap = cursor.peek();
    if (gap.kind !== 'space') cursor.fail(gap, `did not expect "${gap.text}"`);
    if (!isEnd(cursor.peekWord())) operands.push(parseOperand(cursor));
  }
  return { operands, position: cursor.since(first) };
}

function parseOperand(cursor: Cursor): Operand {
  const first = cursor.peekWord();
  const term = parseTerm(cursor);
  const path: string[] = [];
  while (cursor.peek().kind === 'field' && cursor.peek().text !== '.') path.push(cursor.next().text.slice(1));
  if (path.length === 0) return term;
  const position = cursor.since(first);
  if (term.kind === 'pipeline' || term.kind === 'function') return { kind: 'chain', target: term, path, position };
  if (term.kind === 'variable' || (term.kind === 'field' && term.path.length > 0)) {
    return { ...term, path: [...term.path, ...path], position };
  }
  return cursor.fail(first, `${first.text} has no fields`);
}

function parseTerm(cursor: Cursor): Operand {
  const token = cursor.next();
  const { kind, text } = token;
  const position = cursor.since(token);
  if (kind === 'field') return { kind, path: text === '.' ? [] : [text.slice(1)], position };
  if (kind === 'string') return { kind: 'literal', value: stringOf(cursor, token), position };
  if (kind === 'variable') {
    if (!cursor.variables.includes(text)) cursor.fail(token, `the variable ${text} is not declared`);
    return { kind, name: text, path: [], position };
  }
  if (kind === 'word' && !KEYWORDS.includes(text)) {
    const value = CONSTANTS.get(text);
    return value === undefined ? { kind: 'function', name: text, position } : { kind: 'literal', value, position };
  }
  if (kind === 'number') {
    return { kind, ...(parseNumber(text) ?? cursor.fail(token, `${text} is not a number`)), position };
  }
  if (kind === 'character') {
    const [char, ...more] = stringOf(cursor, token);
    if (char === undefined || more.length > 0) cursor.fail(token, `${text} is not one character. Use double quotes`);
    return { kind: 'number', value: char.codePointAt(0) ?? 0, isFloat: false, position };
  }
  if (text !== '(') return cursor.fail(token, `expected a value, and found "${text}"`);
  const pipeline = cursor.nested(() => parsePipeline(cursor));
  cursor.expect('sign', '")"', ')');
  return { ...pipeline, position: cursor.since(token) };
}
