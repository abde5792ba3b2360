/** A value that stands on the line of its key or dash. YAML gives it a type only after it has been printed. */
import { GroundworkError } from '../../kube/errors';
import { isMap, valueAt } from '../../kube/json';
import { parseDocuments } from '../../yaml/documents';
import { plainScalar } from '../../yaml/scalars';
import { call, conditional, fitted, type Expression } from '../code/expression';
import { jsonLiteral, propertyName } from '../code/literals';
import { runtimeValue } from '../code/references';
import { isCertain, isOnly, optional, STRING, UNKNOWN, type Type } from '../code/types';
import { isCall, isControl, type Piece } from '../program/pieces';
import { Unliftable, type Scope } from '../translate/scope';
import { concatenated, notePrinted, tagged, withIntAsText, type Part } from '../translate/strings';
import { partsOf } from '../translate/text';
import { branchesOf } from '../translate/variables';
import { fits } from '../values/fit';
import { asWhole, noteDestination, serialized } from './fragments';
import { sketch, sliced, staticText, trimmed } from './heads';
import { SERIALIZERS } from './layouts';
import { isName, isWord } from './object-names';
import type { Place } from './place';

/** After a key `a: b` is a mistake, and elsewhere it is a map: the runtime has a function for each. */
export type Reader = 'scalar' | 'yaml';

export function nothing({ type, isDocument }: Place): Expression {
  return { code: isDocument ? 'undefined' : 'null', type: optional(type) };
}

function parseStatic(text: string, reader: Reader, line: number | undefined): unknown {
  if (/^[\w./][\w ./=+,-]*$/.test(text) && !text.startsWith('...')) return plainScalar(text);
  try {
    const source = reader === 'scalar' ? `k: ${text}` : `k:\n- ${text}`;
    const [document] = parseDocuments(source, 'a template', { lastKeyWins: true });
    return valueAt(document?.value, reader === 'scalar' ? ['k'] : ['k', 0]);
  } catch (error) {
    if (!GroundworkError.is(error)) throw error;
    throw new Unliftable('a value is no YAML by itself', line);
  }
}

export function staticValue(text: string, type: Type, reader: Reader, line: number): Expression {
  const value = parseStatic(text, reader, line);
  const code = jsonLiteral(value);
  return fits(value, type) ? { code, type, isCompound: isMap(value) } : call('unchecked', [code], type);
}

export function scalarOf(given: readonly Piece[], scope: Scope, place: Place, reader: Reader): Expression {
  const pieces = trimmed(given);
  const [first, second] = pieces;
  const { type } = place;
  const shape = sketch(pieces);
  if (!first) return nothing(place);
  if (/^[&*]\S|^[[{].*[[{, ][&*]\w/s.test(shape)) {
    throw new Unliftable('YAML anchors reach beyond their entry', first.line, true);
  }
  const text = staticText(pieces);
  if (text !== undefined) return staticValue(text, type, reader, first.line);
  if (!second && first.kind === 'print') return printed(first, scope, place, reader);
  if (!second && isControl(first) && first.kind !== 'range' && isPlain([...first.body, ...first.otherwise])) {
    const { test, then, otherwise } = branchesOf(first, scope);
    const [a, b] = [scalarOf(first.body, then, place, reader), scalarOf(first.otherwise, otherwise, place, reader)];
    return { ...conditional(test, then.enclose(a), otherwise.enclose(b)), type };
  }
  const quote = /^"[^"]*"$|^'[^']*'$/.test(shape) ? shape[0] : undefined;
  const inner = quote ? sliced(pieces, 1, shape.length - 1) : pieces;
  const parts = partsOf(inner, scope);
  notePrinted(parts);
  if (quote && parts.length === 1 && typeof parts[0] === 'object') noteDestination(parts[0].type, type);
  if (isSafe(inner, parts, scope) && (quote || isOnly(type, 'string') || /-[a-z]{2}|[a-z]{2}-/.test(shape)))
    return fitted(concatenated(parts), type);
  if (quote) return fitted(tagged(quote === '"' ? 'doubleQuoted' : 'singleQuoted', parts), type);
  const [only, more] = parts;
  return typeof only === 'object' && !more ? call(reader, [only], type) : tagged(reader, parts, type);
}

function isPlain(pieces: readonly Piece[]): boolean {
  return pieces.every((piece) => ['text', 'print', 'note', 'if', 'with'].includes(piece.kind));
}

/** Whether it is made of the names of objects and harmless text, so that YAML reads it as the text that it is. */
function isSafe(pieces: readonly Piece[], parts: readonly Part[], scope: Scope): boolean {
  const areNames = pieces.every(
    (piece) => piece.kind === 'text' || (piece.kind === 'print' && isName(piece.value, scope.translation.routines)),
  );
  const areTexts = parts.every(
    (part) => typeof part === 'string' || (isOnly(part.type, 'string') && isCertain(part.type)),
  );
  return areNames && areTexts && /^(?:[\w./=\ufffc-]|:(?=[\w/\ufffc]))+$/.test(sketch(pieces));
}

function printed(piece: Piece & { kind: 'print' }, scope: Scope, place: Place, reader: Reader): Expression {
  const { value: term } = piece;
  const { type } = place;
  const [arg, extra] = term.kind === 'call' ? term.args : [];
  if (isCall(term, ...SERIALIZERS) && arg && !extra) return asWhole(serialized(arg, scope, type), place);
  const isQuoted = isCall(term, 'quote') && arg !== undefined && !extra;
  const value = scope.evaluate(isQuoted ? arg : term);
  notePrinted([value]);
  noteDestination(value.type, type);
  if (isQuoted) {
    const text = withIntAsText(value);
    return fitted(
      isOnly(text.type, 'string') && isCertain(text.type) ? text : call('quoted', [text], optional(STRING)),
      type,
    );
  }
  const isTyped = value.type.kind === 'scalar' && isCertain(value.type) && !value.type.of.includes('string');
  const isHash = isCall(term, 'sha256sum');
  const isIdle =
    isTyped || isOneOfWords(value.type) || (isOnly(type, 'string') && (isHash || isSafe([piece], [value], scope)));
  return isIdle ? fitted(value, type) : call(reader, [value], type);
}

function isOneOfWords(type: Type): boolean {
  return type.kind === 'scalar' && isCertain(type) && type.choices?.every((one) => isWord(String(one))) === true;
}

/** A key as it stands before the colon of an object literal, and its text if it is written out. */
export function keyOf(pieces: readonly Piece[], scope: Scope, place: Place): { code: string; text?: string } {
  const line = pieces[0]?.line;
  if (/^<<$|^[&*!]/.test(sketch(pieces))) throw new Unliftable('YAML anchors reach beyond their entry', line, true);
  const text = staticText(pieces);
  if (text !== undefined) {
    const key = parseStatic(text, 'scalar', line);
    if (key === null || typeof key === 'object') throw new Unliftable('a key is no text', line);
    return { code: propertyName(jsonKey(key)), text: jsonKey(key) };
  }
  const value = scalarOf(pieces, scope, { ...place, type: UNKNOWN, isDocument: false }, 'scalar');
  const isText = isOnly(value.type, 'string') && !value.type.isOptional;
  return { code: `[${isText ? value.code : asKey(value)}]` };
}

function jsonKey(key: unknown): string {
  return typeof key === 'string' ? key : JSON.stringify(key);
}

/** `scalar(name)` becomes `asKey(name)`, which gives text. */
function asKey({ code }: Expression): string {
  const scalar = runtimeValue('scalar');
  return code.startsWith(scalar) ? `${runtimeValue('asKey')}${code.slice(scalar.length)}` : `String(${code})`;
}
