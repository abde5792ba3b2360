/** What an editor shows of the built package. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { exportsOf, isOurs, ROOT } from '../../scripts/compiler';

const { exports: entries, peerDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const files = Object.values<{ types?: string }>(entries).flatMap(({ types }) =>
  types?.endsWith('.d.ts') && !types.includes('*') ? join(ROOT, types) : [],
);
const program = ts.createProgram(files, { module: ts.ModuleKind.Node16, strict: true, types: ['node'] });
const checker = program.getTypeChecker();

/** Each prop below a type, and each list and group on the way. Kubernetes' own types are not ours to describe. */
function* below(type: ts.Type, path: string, seen: Set<ts.Type>): Iterable<[string, ts.Symbol | ts.Type]> {
  if (seen.has(type)) return;
  seen.add(type);
  if (type.isUnion()) for (const member of type.types) yield* below(member, path, seen);
  if (!(type.flags & ts.TypeFlags.Object) || type.getCallSignatures().length > 0) return;
  if (type.isClass() || type.aliasSymbol?.name === 'ReadonlyLists') return;
  if (type.symbol?.declarations?.[0].getSourceFile().fileName.includes('/kube/k8s/')) return;
  yield [path, type];
  const element = type.getNumberIndexType() ?? type.getStringIndexType();
  if (element) return yield* below(element, `${path}[]`, seen);
  for (const prop of type.getProperties().filter(isOurs)) {
    yield [`${path}.${prop.name}`, prop];
    yield* below(checker.getTypeOfSymbol(prop), `${path}.${prop.name}`, seen);
  }
}

const seen = new Set<ts.Type>();
const all = [...exportsOf(program, files[0])]
  .filter(([name]) => name.endsWith('Props'))
  .flatMap(([name, symbol]) => [...below(checker.getDeclaredTypeOfSymbol(symbol), name, seen)]);
const props = all.filter((entry): entry is [string, ts.Symbol] => 'escapedName' in entry[1]);
const types = all.filter((entry): entry is [string, ts.Type] => !('escapedName' in entry[1]));
const pathsOf = <T>(found: [string, T][], isWrong: (one: T) => unknown) =>
  found.filter(([, one]) => isWrong(one)).map(([path]) => path);

test('the declarations compile, with nothing installed but the peers', () => {
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
  const packages = program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.startsWith(join(ROOT, 'build')))
    .flatMap(({ text }) => ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName))
    .filter((name) => !/^(\.|node:)/.test(name));
  expect([...new Set(packages)].sort()).toEqual(Object.keys(peerDependencies));
});

test('every prop shows its meaning', () => {
  expect(props.length).toBeGreaterThan(1000);
  expect(pathsOf(props, (prop) => !ts.displayPartsToString(prop.getDocumentationComment(checker)))).toEqual([]);
});

test('every optional prop shows its default', () => {
  const lacksDefault = (prop: ts.Symbol) => !prop.getJsDocTags(checker).some(({ name }) => name === 'default');
  expect(pathsOf(props, (prop) => prop.flags & ts.SymbolFlags.Optional && lacksDefault(prop))).toEqual([]);
  const [, replicas] = props.find(([path]) => path === 'EtcdOperatorProps.replicas')!;
  expect(ts.displayPartsToString(replicas.getJsDocTags(checker)[0].text)).toBe('1');
});

test('every group has a name, and every list may be readonly', () => {
  expect(pathsOf(types, (type) => checker.typeToString(type).startsWith('{'))).toEqual([]);
  expect(pathsOf(types, (type) => type.symbol?.name === 'Array')).toEqual([]);
});
