/** The parameters that an ApplicationSet's generators give. */
import { posix } from 'node:path';
import { Minimatch } from 'minimatch';
import { entriesAt, listAt, textAt } from '../../../kube/fields';
import { isList, isMap, valueAt, type JsonMap } from '../../../kube/json';
import { parseDocuments } from '../../../yaml/documents';
import { mergeValues } from '../../values/layers';
import type { Context } from '../expansion';
import { orBroken, OutOfReach } from '../failure';
import { gitTree } from '../git';
import { fileAt, isFolder, type Tree } from '../tree';
import type { Fill } from './template';

export interface Generation {
  readonly context: Context;
  readonly fill: Fill;
  /** With Go's templates parameters are nested, and otherwise their keys have dots. */
  readonly isGo: boolean;
  readonly where: string;
}

export async function generate(generator: unknown, generation: Generation): Promise<JsonMap[]> {
  const [kind, settings] = entriesAt(generator).find(([key]) => key !== 'selector') ?? [];
  const make = new Map([
    ['list', fromList],
    ['git', fromGit],
    ['matrix', fromMatrix],
  ]).get(kind ?? '');
  if (!make) throw new OutOfReach(`its ${kind} generator is not followed.`);
  const selector = valueAt(generator, ['selector']);
  return (await make(settings, generation))
    .map((parameters) => (generation.isGo ? parameters : flattened(parameters)))
    .filter((parameters) => isSelected(selector, flattened(parameters)));
}

function fromList(list: unknown, { where }: Generation): Promise<JsonMap[]> {
  const written = orBroken(() => parseDocuments(textAt(list, 'elementsYaml') ?? '', () => where));
  return Promise.resolve([...listAt(list, 'elements'), ...listAt(written[0]?.value)].filter(isMap));
}

async function fromMatrix(matrix: unknown, generation: Generation): Promise<JsonMap[]> {
  const [first, second] = listAt(matrix, 'generators');
  const outer = await generate(first, generation);
  const filled = await generation.fill(second, outer);
  const inner = await Promise.all(filled.map((generator) => generate(generator, generation)));
  return outer.flatMap((one, index) => (inner[index] ?? []).map((other) => mergeValues(other, one)));
}

async function fromGit(git: unknown, { context, fill, isGo }: Generation): Promise<JsonMap[]> {
  const tree = await gitTree({ url: textAt(git, 'repoURL') ?? '', revision: textAt(git, 'revision') ?? '' }, context);
  const prefix = textAt(git, 'pathParamPrefix');
  const parametersOf = (folder: string, file?: string): JsonMap => {
    const [basename, filename] = [posix.basename(folder), file && posix.basename(file)];
    const names = {
      basename,
      basenameNormalized: normalized(basename),
      ...(filename && { filename, filenameNormalized: normalized(filename) }),
    };
    const segments = folder.split('/');
    const path = isGo
      ? { path: { path: folder, segments, ...names } }
      : {
          path: folder,
          ...flattened({ path: names }),
          ...Object.fromEntries(segments.map((one, index) => [`path[${index}]`, one])),
        };
    return prefix ? { [prefix]: path } : path;
  };
  const sets = [
    ...matching(tree, listAt(git, 'directories'), true).map((folder) => parametersOf(folder)),
    ...matching(tree, listAt(git, 'files'), false).flatMap((path) => {
      const content = [fileAt(tree, path)?.documents[0]?.value ?? {}].flat().filter(isMap);
      return content.map((one) => ({ ...(isGo ? one : flattened(one)), ...parametersOf(posix.dirname(path), path) }));
    }),
  ];
  const values = await fill(valueAt(git, ['values']), isGo ? sets : sets.map(flattened));
  return sets.map((set, index) => (values[index] ? { ...set, values: values[index] } : set));
}

function matching(tree: Tree, entries: readonly unknown[], wantsFolders: boolean): string[] {
  const patterns = (exclude: boolean): Minimatch[] =>
    entries
      .filter((entry) => (valueAt(entry, ['exclude']) === true) === exclude)
      .map((entry) => posix.normalize(textAt(entry, 'path') ?? ''))
      // Files are matched as by `git ls-files`, to which a star matches a slash too.
      .map((glob) => (wantsFolders ? glob : glob.replace(/(?<=^|\/)\*\*?(?=[^/]*(\/|$))(?!\*)/g, '**/*')))
      .map((glob) => new Minimatch(glob, { dot: !wantsFolders }));
  const [wanted, unwanted] = [patterns(false), patterns(true)];
  const visit = (path: string): string[] => {
    if (path !== '.' && !wanted.some((pattern) => pattern.match(path, true))) return [];
    const entry = tree.at(path);
    const isMatch = (pattern: Minimatch): boolean => pattern.match(path);
    const own = isFolder(entry) === wantsFolders && wanted.some(isMatch) && !unwanted.some(isMatch) ? [path] : [];
    return [...own, ...(isFolder(entry) ? entry : []).flatMap((name) => visit(posix.join(path, name)))];
  };
  return wanted.length > 0 ? visit('.') : [];
}

function normalized(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^-a-z\d.]/g, '-')
    .slice(0, 253)
    .replace(/^[-.]+|[-.]+$/g, '');
}

function flattened(map: JsonMap): JsonMap {
  const entries = (value: unknown, path: readonly string[]): (readonly [string, string])[] =>
    isMap(value) || isList(value)
      ? Object.entries(value).flatMap(([key, item]) => entries(item, [...path, key]))
      : [[path.join('.'), typeof value === 'string' ? value : JSON.stringify(value)]];
  return Object.fromEntries(entries(map, []));
}

function isSelected(selector: unknown, parameters: JsonMap): boolean {
  const meets = (expression: unknown): boolean => {
    const value = textAt(parameters, textAt(expression, 'key') ?? '');
    const operator = textAt(expression, 'operator') ?? '';
    const holds = operator.endsWith('In') ? listAt(expression, 'values').includes(value) : value !== undefined;
    return holds !== operator.includes('Not');
  };
  return (
    entriesAt(selector, 'matchLabels').every(([key, value]) => textAt(parameters, key) === value) &&
    listAt(selector, 'matchExpressions').every(meets)
  );
}
