import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { compile, ROOT } from '../compiler';

const SCRATCH = join(ROOT, '.cache', 'snippets');

/** Compiles every TypeScript snippet of the manual, and returns the compiler's complaints. */
export function snippetErrors(): string {
  const pages = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).map((page) =>
    join('docs', page),
  );
  rmSync(SCRATCH, { recursive: true, force: true });
  mkdirSync(SCRATCH, { recursive: true });
  // The page on converting imports a converted chart.
  symlinkSync(join(ROOT, 'examples', 'converted-chart', 'lib'), join(SCRATCH, 'lib'));
  const files = ['README.md', ...pages.filter((page) => page.endsWith('.md'))].flatMap((page) =>
    [...readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(?:ts|typescript)\n([^]*?)^```$/gm)].map(
      ([, text], index) => {
        const file = join(SCRATCH, `${page.replaceAll('/', '-')}.${index + 1}.ts`);
        writeFileSync(file, `${text}\nexport {};\n`);
        return file;
      },
    ),
  );
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(compile(files, { types: ['jest', 'node'] })), {
    getCanonicalFileName: (file) => file,
    getCurrentDirectory: () => SCRATCH,
    getNewLine: () => '\n',
  });
}
