/**
 * cdk8s's `Include` and `Helm` read YAML 1.1, and kubectl does not: for it `2026-01-02` and `12:30` are text. What was
 * written cannot be told from the result, and `Include` forgets its file. So this module notes which file each document
 * came from, and reads it again with our reader. What `Yaml.load` returns stays as it is.
 */
import { isDeepStrictEqual } from 'node:util';
import { Yaml, type ApiObject } from 'cdk8s';
import { GroundworkError } from '../kube/errors';
import { formatPath } from '../kube/field-path';
import { isList, isMap, setKey, valueAt, type JsonMap } from '../kube/json';
import { describeObject, type KubeObject } from '../kube/object';
import { readDocuments } from '../yaml/documents';

/** How cdk8s gives any date. */
const REWRITTEN_DATE = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

/** For each document that cdk8s has loaded, the same as kubectl reads it; nothing if it cannot be read again. */
const readings = new WeakMap<object, () => unknown>();

const stockLoad = Yaml.load.bind(Yaml);
Yaml.load = (url: string): unknown[] => {
  const loaded: unknown[] = stockLoad(url);
  let again: unknown[] | undefined;
  loaded.forEach((document, index) => {
    if (isMap(document)) readings.set(document, () => (again ??= readAgain(url, loaded.length))[index]);
  });
  return loaded;
};

function readAgain(url: string, count: number): unknown[] {
  try {
    const documents = readDocuments(url, { lastKeyWins: true }).map(({ value }) => value);
    const filled = documents.filter((value) => typeof value !== 'object' || Object.keys(value ?? {}).length > 0);
    return filled.length === count ? filled : [];
  } catch (error) {
    // It is a URL, or the file has gone.
    if (GroundworkError.is(error)) return [];
    throw error;
  }
}

/** Puts right, in place, what cdk8s has misread of an included object. Returns warnings of what it may have. */
export function restoreScalars(object: ApiObject, json: KubeObject): string[] {
  const loaded = valueAt(object, ['props']);
  const reading = isMap(loaded) ? readings.get(loaded) : undefined;
  if (!reading) return [];
  const written = reading();
  const warnings: string[] = [];

  function visit(value: unknown, path: readonly (string | number)[]): void {
    if (isList(value)) return value.forEach((item, index) => visit(item, [...path, index]));
    if (isMap(value)) {
      for (const key of Object.keys(value)) visit(value[key], [...path, key]);
      return restoreKeys(valueAt(json, path), value, valueAt(written, path));
    }
    const right = valueAt(written, path);
    // A patch, or the program itself, may have changed it since.
    if (right === value || !Object.is(valueAt(json, path), value)) return;
    if (written === undefined && typeof value === 'string' && REWRITTEN_DATE.test(value)) {
      const place = `${describeObject(json)}: ${formatPath(path)}`;
      warnings.push(`${place} may be a date that cdk8s has rewritten. Save the file, and read it with YamlFiles.`);
    } else if (isMisread(value, right)) {
      Reflect.set(Object(valueAt(json, path.slice(0, -1))) as object, path.at(-1) ?? '', right);
    }
  }
  visit(loaded, []);
  return warnings;
}

function restoreKeys(map: unknown, loaded: JsonMap, written: unknown): void {
  if (!isMap(map) || !isMap(written)) return;
  for (const right of Object.keys(written).filter((key) => !Object.hasOwn(loaded, key))) {
    const isItsReading = (key: string): boolean => isMisread(REWRITTEN_DATE.test(key) ? key : Number(key), right);
    const stock = Object.keys(loaded).find(
      (key) => Object.hasOwn(map, key) && !Object.hasOwn(written, key) && isItsReading(key),
    );
    if (stock === undefined) continue;
    // What is below it was not looked into, and may be misread too.
    setKey(map, right, isDeepStrictEqual(map[stock], loaded[stock]) ? written[right] : map[stock]);
    Reflect.deleteProperty(map, stock);
  }
}

/** Whether two scalars can be the two readings of one spelling: a date, or a number to only one of the readers. */
function isMisread(stock: unknown, right: unknown): boolean {
  if (typeof right === 'number') return typeof stock === 'string' && Number(stock.replaceAll('_', '')) === right;
  if (typeof right !== 'string') return false;
  if (typeof stock === 'string') return REWRITTEN_DATE.test(stock) && /^\d{4}-\d\d?-\d\d?/.test(right);
  if (Number.isNaN(stock)) return /^[-+]?(?:\.|e[-+]?\d+)/i.test(right);
  const sixties = right.replace(/^[-+]|_/g, '').split(':');
  return typeof stock === 'number' && Math.abs(stock) === sixties.reduce((sum, part) => sum * 60 + Number(part), 0);
}
