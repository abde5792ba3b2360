import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './cli';

/** What the compiler finds in the TypeScript files of a folder. Checking the library's too would take a minute. */
export function typeErrors(folder: string, entries: readonly string[]) {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), (file) => ts.sys.readFile(file));
  const { options } = ts.parseJsonConfigFileContent({ ...config, include: [] }, ts.sys, ROOT);
  const program = ts.createProgram(
    entries.map((entry) => join(folder, entry)),
    { ...options, rootDir: '/', pathsBasePath: ROOT, typeRoots: [join(ROOT, 'node_modules/@types')] },
  );
  const own = program.getSourceFiles().filter(({ fileName }) => fileName.startsWith(folder));
  expect(own.length).toBeGreaterThanOrEqual(entries.length);
  return own
    .flatMap((file) => program.getSemanticDiagnostics(file))
    .map(({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
}
