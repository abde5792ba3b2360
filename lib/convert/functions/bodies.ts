/** What a function does: its template as text, as data, or for its refusals alone. */
import { call } from '../code/expression';
import { runtimeType } from '../code/references';
import { bareCode, optional, typeCode, UNKNOWN, type Type } from '../code/types';
import { asOneDocument, returningDocuments, typeOfDocument } from '../lift/documents';
import { attempt } from '../lift/frames';
import { blaming } from '../lift/maps';
import type { Lifting, Place } from '../lift/place';
import { returningValue } from '../lift/regions';
import type { Scope } from '../translate/scope';
import { addStatements, returningText, textOf } from '../translate/text';

export interface Body {
  readonly code: string;
  readonly returns: string;
}

export function textBody(scope: Scope): Body {
  return { code: returningText(scope.translation.routine.body, scope), returns: 'string' };
}

/** For a file, and for a helper that prints several documents. */
export function documentsBody(scope: Scope, lifting: Lifting): Body {
  const { routine } = scope.translation;
  const { items, isFilled } = lifting.layouts.outlineOf(routine);
  const single = asOneDocument(items);
  const place: Place = { lifting, type: single ? typeOfDocument(single) : UNKNOWN, keys: [], isDocument: true };
  const lift = (): Body =>
    single
      ? { code: returningValue(single, scope, place), returns: (isFilled ? bareCode : typeCode)(place.type) }
      : { code: returningDocuments(items, scope, place), returns: runtimeType('Documents') };
  return attempt(
    scope,
    place,
    lineOf(scope),
    () => blaming(place, lift),
    () => textBody(scope),
    true,
  );
}

export function dataBody(scope: Scope, lifting: Lifting, type: Type): Body {
  const { routine } = scope.translation;
  const place: Place = { lifting, type, keys: [], isSpread: true };
  const lift = (): string => returningValue(lifting.layouts.outlineOf(routine).items, scope, place);
  const asText = (): string => `return ${call('yaml', [textOf(routine.body, scope)], optional(type)).code};`;
  return { code: attempt(scope, place, lineOf(scope), lift, asText, true), returns: typeCode(type) };
}

function lineOf({ translation }: Scope): number {
  return translation.routine.definition?.position.line ?? 1;
}

export function notesBody(scope: Scope): Body {
  addStatements(scope.translation.routine.body, scope);
  return { code: scope.close(), returns: 'void' };
}
