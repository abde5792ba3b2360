/** The last step of the build: writes the declarations that the package's entries lead to. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import * as z from 'zod';
import { fieldsOf } from '../../lib/core/shape';
import { compile, ENTRY_POINTS, exportsOf, ROOT } from '../compiler';
import { describedTypes } from '../schemas/declarations';
import { TYPES_FILE } from '../schemas/types';
import { spellOut } from './props';
import { copyZod, withOurZod } from './zod';

const load = createRequire(__filename);
const entries = [...ENTRY_POINTS.values(), ...ts.sys.readDirectory(join(ROOT, 'imports'), ['.ts'])];
const program = compile(entries, { noEmit: false, declaration: true, emitDeclarationOnly: true, stripInternal: true });
const checker = program.getTypeChecker();

/** The public props types that come from a schema, each with the schema that its module exports. */
function derivedProps(): [ts.InterfaceDeclaration, z.ZodType][] {
  const symbols = new Set(entries.flatMap((entry) => [...exportsOf(program, entry).values()]));
  return [...symbols].flatMap(({ name, declarations: [node] = [] }): [ts.InterfaceDeclaration, z.ZodType][] => {
    if (!node || !ts.isInterfaceDeclaration(node) || !/Props$/.test(name) || node.typeParameters) return [];
    if (!/\binput\b|Input\b/.test(node.heritageClauses?.[0]?.getText() ?? '')) return [];
    const keys = checker.getTypeAtLocation(node).getProperties();
    const schema = Object.values(load(node.getSourceFile().fileName) as object).find(
      (value) => value instanceof z.ZodType && keys.every((key) => fieldsOf(value).has(key.name)),
    ) as z.ZodType | undefined;
    if (!schema) throw new Error(`${node.getSourceFile().fileName} must export the schema of ${name}`);
    return [[node, schema]];
  });
}

const derived = derivedProps();

/** Replaces the nodes of a declaration file for which `edit` has another text. */
function rewrite(text: string, edit: (node: ts.Node) => string | undefined): string {
  const edits: [ts.Node, string][] = [];
  const visit = (node: ts.Node): void => {
    const replacement = edit(node);
    if (replacement === undefined) ts.forEachChild(node, visit);
    else edits.push([node, replacement]);
  };
  visit(ts.createSourceFile('file.d.ts', text, ts.ScriptTarget.Latest, true));
  const pieces = edits.map(
    ([node, replacement], index) => text.slice(edits[index - 1]?.[0].end, node.getStart()) + replacement,
  );
  return pieces.join('') + text.slice(edits.at(-1)?.[0].end);
}

/** We take `undefined` for any optional field. Under `exactOptionalPropertyTypes` the types must say so. */
function orUndefined(node: ts.Node): string | undefined {
  const { parent } = node;
  if (!ts.isTypeNode(node) || !ts.isPropertySignature(parent) || !parent.questionToken) return undefined;
  if (/\bundefined\b/.test(node.getText())) return undefined;
  return `${ts.isFunctionTypeNode(node) ? `(${node.getText()})` : node.getText()} | undefined`;
}

function declarationsOf(source: ts.SourceFile): string {
  if (source.fileName === join(ROOT, TYPES_FILE)) return describedTypes();
  let text = '';
  const { diagnostics } = program.emit(source, (_, emitted) => (text = emitted));
  const [fault] = diagnostics;
  if (fault) throw new Error(`${source.fileName}: ${ts.flattenDiagnosticMessageText(fault.messageText, '\n')}`);
  const own = derived.filter(([root]) => root.getSourceFile() === source);
  return rewrite(text, (node) => {
    const found = ts.isInterfaceDeclaration(node) && own.find(([root]) => root.name.text === node.name.text);
    return found ? spellOut(checker, ...found) : undefined;
  });
}

copyZod();
const reached = new Set(entries);
for (const file of reached) {
  const source = program.getSourceFile(file);
  if (!source) throw new Error(`${file} is missing`);
  const text = rewrite(declarationsOf(source), orUndefined);
  for (const { fileName } of ts.preProcessFile(text).importedFiles.filter((one) => one.fileName.startsWith('.'))) {
    const path = resolve(dirname(file), fileName);
    reached.add(program.getSourceFile(`${path}.ts`) ? `${path}.ts` : join(path, 'index.ts'));
  }
  const output = join(ROOT, 'build', relative(ROOT, file).replace(/ts$/, 'd.ts'));
  mkdirSync(dirname(output), { recursive: true });
  writeFileSync(output, withOurZod(text, output));
}
