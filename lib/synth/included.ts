/**
 * cdk8s's `Include` and `Helm` read YAML 1.1, and kubectl does not: for it `2026-01-02` and `12:30` are text. What was
 * written cannot be told from the result, and `Include` forgets its file. So this module keeps the text that each
 * document came from, and reads it again with our reader. What `Yaml.load` returns stays as it is.
 */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Yaml, type ApiObject } from 'cdk8s';
import { GroundworkError } from '../kube/errors';
import { formatPath } from '../kube/field-path';
import { isList, isMap, setKey, valueAt, type JsonMap } from '../kube/json';
import { describeObject, type KubeObject } from '../kube/object';
import { parseDocuments } from '../yaml/documents';

/** How cdk8s gives any date. */
const REWRITTEN_DATE = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

/** For each document that cdk8s has loaded, the same as kubectl reads it; nothing if it cannot be read again. */
const readings = new WeakMap<object, () => unknown>();

const stockLoad = Yaml.load.bind(Yaml);
Yaml.load = (url: string): unknown[] => {
  const download = /^https?:\/\//.test(url) ? downloaded(url) : undefined;
  const loaded: unknown[] = download ? loadBytes(download) : stockLoad(url);
  const bytes = download ?? (existsSync(url) ? readFileSync(url) : undefined);
  let again: unknown[] | undefined;
  loaded.forEach((document, index) => {
    if (isMap(document)) readings.set(document, () => (again ??= readAgain(bytes, loaded.length))[index]);
  });
  return loaded;
};

const DOWNLOAD = `fetch(process.argv[1]).then(async (response) =>
  response.ok ? process.stdout.write(Buffer.from(await response.arrayBuffer())) : process.exit(1))`;

/** In place of cdk8s's own download, whose text it does not keep. On a failure that is left to try, and to say why. */
function downloaded(url: string): Buffer | undefined {
  const { status, stdout } = spawnSync(process.execPath, ['-e', DOWNLOAD, url], { maxBuffer: Infinity });
  return status === 0 ? stdout : undefined;
}

function loadBytes(bytes: Buffer): unknown[] {
  const folder = mkdtempSync(join(tmpdir(), 'groundwork-include-'));
  try {
    writeFileSync(join(folder, 'download'), bytes);
    return stockLoad(join(folder, 'download'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function readAgain(bytes: Buffer | undefined, count: number): unknown[] {
  try {
    const documents = parseDocuments(bytes?.toString() ?? '', '', { lastKeyWins: true }).map(({ value }) => value);
    const filled = documents.filter((value) => typeof value !== 'object' || Object.keys(value ?? {}).length > 0);
    return filled.length === count ? filled : [];
  } catch (error) {
    // It has what our reader refuses.
    if (GroundworkError.is(error)) return [];
    throw error;
  }
}

/** Puts right, in place, what cdk8s has misread of an included object. Throws where that cannot be known. */
export function restoreScalars(object: ApiObject, json: KubeObject): void {
  const loaded = valueAt(object, ['props']);
  const reading = isMap(loaded) ? readings.get(loaded) : undefined;
  if (!reading) return;
  const written = reading();

  function visit(value: unknown, path: readonly (string | number)[]): void {
    if (isList(value)) return value.forEach((item, index) => visit(item, [...path, index]));
    if (isMap(value)) {
      for (const key of Object.keys(value)) visit(value[key], [...path, key]);
      return restoreKeys(valueAt(json, path), value, valueAt(written, path));
    }
    const right = valueAt(written, path);
    const [holder, current] = [valueAt(json, path.slice(0, -1)), valueAt(json, path)];
    const put = (restored: unknown): unknown => Reflect.set(Object(holder) as object, path.at(-1) ?? '', restored);
    // cdk8s drops a null, with which a chart's values unset a default. In an object's own metadata it means nothing.
    if (value === null && current === undefined && path[0] !== 'metadata') return void put(null);
    // A patch, or the program itself, may have changed it since.
    if (right === value || !Object.is(current, value)) return;
    const doubt = written === undefined && doubtAbout(value);
    if (doubt)
      throw new Error(
        `${describeObject(json)}: ${formatPath(path)} ${doubt} Save the file, and read it with YamlFiles.`,
      );
    if (isMisread(value, right)) put(right);
  }
  visit(loaded, []);
}

/** What cdk8s may have done to a value of a file that cannot be read again. */
function doubtAbout(value: unknown): string | undefined {
  if (typeof value === 'string')
    return REWRITTEN_DATE.test(value) ? 'may be a date that cdk8s has rewritten.' : undefined;
  const isLong = Number.isInteger(value) && !Number.isSafeInteger(value) && Math.abs(Number(value)) <= 2 ** 63;
  return isLong ? 'is a number so long that cdk8s may have rounded it.' : undefined;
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
