import { createHash } from 'node:crypto';
import { GroundworkError, isMap, type JsonMap } from '../../kit';
import { parseDocuments } from '../../yaml/documents';

/** Throws for text that is no map in YAML. */
export function overridesIn(values: JsonMap | string = {}): JsonMap {
  if (typeof values !== 'string') return values;
  const [first, second] = parseDocuments(values, 'line', { chartValues: true });
  const value = first?.value ?? {};
  if (isMap(value) && !second) return value;
  const message = second
    ? 'holds several YAML documents. Keep one.'
    : 'must be a map of values. Write lines of "key: value".';
  throw new GroundworkError({ where: '', message });
}

/** No chart reads these. A new one makes Flux upgrade the release. */
export function checksum(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}
