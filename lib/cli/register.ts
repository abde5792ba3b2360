/** Loading this module lets Node `require` TypeScript files. They are not type-checked. */
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

interface CompilableModule extends NodeJS.Module {
  _compile(code: string, filename: string): void;
}

process.setSourceMapsEnabled(true);

require.extensions['.ts'] = (module: NodeJS.Module, filename: string): void => {
  const { code } = transformSync(readFileSync(filename, 'utf8'), {
    loader: 'ts',
    format: 'cjs',
    target: 'node20',
    supported: { 'dynamic-import': false },
    sourcemap: 'inline',
    sourcefile: filename,
  });
  (module as CompilableModule)._compile(code, filename);
};
