/** Writes api-report.txt: a line for each thing that a user's program can rely on. A line that goes is a break. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import ts from 'typescript';
import { allCommands } from './commands';
import { compile, ENTRY_POINTS, exportsOf, isOurs, ownFields, ROOT } from './compiler';

/** Kubernetes' own types are in the schemas. */
const entries = [...ENTRY_POINTS].filter(([name]) => !name.endsWith('/k8s'));
const program = compile(entries.map(([, file]) => file));
const checker = program.getTypeChecker();

function print(type: ts.Type): string {
  return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
}

/** A type without a name, whose fields are listed one to a line instead. */
function isInline(type: ts.Type): boolean {
  const anonymous = !type.aliasSymbol && type.symbol?.name.startsWith('__') && type.getCallSignatures().length === 0;
  return Boolean(anonymous) && ownFields(checker, type).length > 0;
}

function outline(type: ts.Type): string {
  if (type.isUnion() && !(type.aliasSymbol && isOurs(type.aliasSymbol) && type.types.length > 12)) {
    const members = new Set(type.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)).map(outline));
    return [...members].sort().join(' | ').replace('false | true', 'boolean');
  }
  const item = checker.isArrayType(type) && type.getNumberIndexType();
  if (item) return `Array<${outline(item)}>`;
  const value = type.getStringIndexType();
  if (value) return `Record<string, ${outline(value)}>`;
  return isInline(type) ? '{...}' : print(type);
}

function fields(owner: string, type: ts.Type): string[] {
  return ownFields(checker, type).flatMap((field) => {
    const flags = field.valueDeclaration ? ts.getCombinedModifierFlags(field.valueDeclaration) : ts.ModifierFlags.None;
    if (field.name.startsWith('_') || flags & ts.ModifierFlags.Private) return [];
    const name = `${owner}.${field.name}`;
    const fieldType = checker.getTypeOfSymbol(field);
    const text = outline(fieldType);
    const optional = field.flags & ts.SymbolFlags.Optional ? '?' : '';
    const line = `${name}${optional}: ${text}${flags & ts.ModifierFlags.Protected ? ' (protected)' : ''}`;
    return [line, ...(text.includes('{...}') ? fields(name, fieldType) : [])];
  });
}

function classLines(name: string, symbol: ts.Symbol): string[] {
  const instance = checker.getDeclaredTypeOfSymbol(symbol);
  const statics = checker.getTypeOfSymbol(symbol);
  const [base] = instance.getBaseTypes() ?? [];
  const declaredHere = (members: ts.SymbolTable | undefined) => (line: string) =>
    members?.has(ts.escapeLeadingUnderscores(/\.(\w+)/.exec(line)?.[1] ?? ''));
  return [
    `class ${name} extends ${base?.symbol.name ?? 'Object'}`,
    ...statics.getConstructSignatures().map((signature) => `new ${name}${checker.signatureToString(signature)}`),
    ...fields(`static ${name}`, statics).filter(declaredHere(symbol.exports)),
    ...fields(name, instance).filter(declaredHere(symbol.members)),
  ];
}

function exportLines(name: string, symbol: ts.Symbol): string[] {
  if (symbol.flags & ts.SymbolFlags.Class) return classLines(name, symbol);
  if (!isOurs(symbol)) return [`${name}: a library's export`];
  if (symbol.flags & ts.SymbolFlags.ValueModule)
    return checker.getExportsOfModule(symbol).flatMap((member) => exportLines(`${name}.${member.name}`, member));
  if (symbol.flags & ts.SymbolFlags.Value) {
    const type = checker.getTypeOfSymbol(symbol);
    return [`${name}: ${outline(type)}`, ...(isInline(type) ? fields(name, type) : [])];
  }
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  const members = type.isUnion() ? ` = ${type.types.map(outline).sort().join(' | ')}` : '';
  return [`type ${name}${members}`, ...fields(name, type)];
}

function commandLines(command: Command): string[] {
  const name = `groundwork ${command.name()}`;
  const options = command.options.map(({ flags, argChoices = [] }) =>
    `${name} ${flags} ${argChoices.join('|')}`.trim(),
  );
  return [`${name} ${command.usage()}`, ...options];
}

async function main(): Promise<void> {
  const sections = entries.map(([entry, file]) => {
    const exported = [...exportsOf(program, file)].sort(([a], [b]) => (a < b ? -1 : 1));
    return [`# ${entry}`, ...new Set(exported.flatMap(([name, symbol]) => exportLines(name, symbol)))];
  });
  sections.push(['# Command line', ...(await allCommands()).flatMap(commandLines)]);
  writeFileSync(join(ROOT, 'api-report.txt'), `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`);
}

void main();
