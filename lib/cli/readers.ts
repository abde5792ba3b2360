import * as catalogue from '../catalogue';
import { GroundworkError, suggest } from '../kube/errors';
import { isValuesReader, type ValuesReader } from '../sources/values/reader';

const exported: unknown[] = Object.values(catalogue);
const READERS = new Map(exported.filter(isValuesReader).map((reader) => [reader.mapping.name, reader]));

export const COMPONENT_NAMES: readonly string[] = [...READERS.keys()].sort();

export function readerOf(name: string): ValuesReader<object> {
  const reader = READERS.get(name);
  if (reader) return reader;
  throw new GroundworkError({ where: '', message: `"${name}" is not a component. ${suggest(name, COMPONENT_NAMES)}` });
}
