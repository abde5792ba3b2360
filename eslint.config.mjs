import { defineConfig } from 'eslint/config';
import { layered } from './scripts/layered.mjs';
import { noCycles } from './scripts/no-cycles.mjs';
import tseslint from 'typescript-eslint';

/** A folder of lib/ imports only from those before it. */
const layers = [
  'kube',
  'yaml',
  'core',
  'review/access',
  'review/checks',
  'review/diff',
  'review/handover',
  'synth',
  'output',
  'sources',
  'kit',
  'components',
  'cozystack',
  'catalogue',
  'convert',
  'testing',
  'cli',
];

export default defineConfig(
  { ignores: ['build/', 'dist/', 'imports/', '.cache/', '**/*.generated.ts'] },
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.ts'],
    ignores: ['test/**', '**/*.test.ts'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['lib/**'],
    plugins: { local: { rules: { layered, 'no-cycles': noCycles } } },
    rules: { 'local/layered': ['error', layers], 'local/no-cycles': 'error' },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
