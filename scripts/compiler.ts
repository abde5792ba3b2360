/** The TypeScript compiler's view of the project, for the generated docs and the API report. */
import { join } from 'node:path';
import ts from 'typescript';
import { exports as entries } from '../package.json';

export const ROOT = join(__dirname, '..');

/** The source of each entry of the package, by the name that imports it. */
export const ENTRY_POINTS = new Map(
  Object.entries(entries).flatMap(([name, entry]): [string, string][] => {
    const [file] = /lib\/.*(?=\.js$)/.exec(typeof entry === 'object' && 'default' in entry ? entry.default : '') ?? [];
    return file ? [[`cdk8s-groundwork${name.slice(1)}`, join(ROOT, `${file}.ts`)]] : [];
  }),
);

export function compile(files: readonly string[], more: ts.CompilerOptions = {}): ts.Program {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), (path) => ts.sys.readFile(path)) as {
    config: unknown;
  };
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  return ts.createProgram(files, { ...options, ...more });
}

/** What a module exports, by name. */
export function exportsOf(program: ts.Program, file: string): Map<string, ts.Symbol> {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is not a module`);
  const target = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return new Map(checker.getExportsOfModule(module).map((symbol) => [symbol.name, target(symbol)]));
}

/** Whether the project declares a symbol, as opposed to a library. */
export function isOurs(symbol: ts.Symbol): boolean {
  return symbol.declarations?.some((node) => !node.getSourceFile().fileName.includes('/node_modules/')) ?? false;
}

/** Our own fields of a type, looking through unions, lists and maps. A name may come once for each union member. */
export function ownFields(checker: ts.TypeChecker, type: ts.Type): ts.Symbol[] {
  if (type.isUnion()) return type.types.flatMap((member) => ownFields(checker, member));
  const element = type.flags & ts.TypeFlags.Object && (type.getNumberIndexType() ?? type.getStringIndexType());
  // The keys of a mapped type are declared nowhere, and stand for a map's: look at their values.
  const mapped = type.getProperties().filter(({ declarations }) => !declarations?.length);
  const values = new Set(type.flags & ts.TypeFlags.Object ? mapped.map((key) => checker.getTypeOfSymbol(key)) : []);
  return [
    ...type.getProperties().filter(isOurs),
    ...[...values].flatMap((value) => ownFields(checker, value)),
    ...(element ? ownFields(checker, element) : []),
  ];
}
