/** The package in other people's hands: inside a component that they publish, and under pnpm. */
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFiles, ROOT, tempFolder, writeFiles } from '../support/cli';
import { QUICK, run, tarball, TEN_MINUTES } from './support';

const { peerDependencies, devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const OLDEST_PEERS = Object.entries<string>(peerDependencies).map(([name, range]) => `${name}@${range.slice(1)}`);
const TSC = join(ROOT, 'node_modules', '.bin', 'tsc');
const EXAMPLE = join(ROOT, 'examples', 'own-component');
const ours = tarball();

/** Those of `cdk8s init typescript-app`, under the TypeScript 5 that it installs. */
const STOCK_OPTIONS = {
  ...{ declaration: true, lib: ['es2016'], module: 'CommonJS', strict: true, target: 'ES2017', types: ['node'] },
  ...{
    esModuleInterop: false,
    allowSyntheticDefaultImports: false,
    moduleResolution: 'node10',
    ignoreDeprecations: '6.0',
  },
};

test(
  'a component is published as a package, and a stock project uses it beside the oldest peers',
  () => {
    const library = tempFolder();
    cpSync(join(EXAMPLE, 'echo.ts'), join(library, 'echo.ts'));
    // The two files that the manual shows.
    const shown = readFileSync(join(ROOT, 'docs', 'components.md'), 'utf8').split('## Publish it')[1];
    const [manifest, tsconfig] = [...shown.matchAll(/```json\n([^`]+)```/g)].map(([, text]) => text);
    writeFiles(library, { 'package.json': manifest, 'tsconfig.json': tsconfig });
    run(library, 'npm', 'install', '--no-save', ...QUICK, ours);
    run(library, TSC, '--exactOptionalPropertyTypes');
    const published = join(library, run(library, 'npm', 'pack', '--ignore-scripts').trim());

    const cwd = tempFolder({
      'package.json': '{ "private": true }',
      'tsconfig.json': JSON.stringify({ compilerOptions: STOCK_OPTIONS }),
      'values.yaml': 'replicaCount: 5\n',
      'main.ts': `${readFileSync(join(EXAMPLE, 'main.ts'), 'utf8').replace('./echo.js', 'cdk8s-echo')}
        import 'cdk8s-groundwork/testing';
        const controlPlane = ['192.0.2.1'] as const;
        export const readonly = () => new Cluster(app, 'other', { controlPlane });
        // @ts-expect-error
        export const wrong = () => new Echo(prod, 'wrong', { replicas: 'two' });`,
    });
    run(
      cwd,
      'npm',
      'install',
      ...QUICK,
      ...OLDEST_PEERS,
      `@types/node@${devDependencies['@types/node']}`,
      ours,
      published,
    );
    run(cwd, TSC);
    run(cwd, process.execPath, 'main.js');
    expect(readFiles(join(cwd, 'dist'))['prod/echo/deployment_echo-system_echo.yaml']).toContain(
      'mirror.example.org/registry.example.org/echo',
    );
    const groundwork = (...args: string[]) => run(cwd, 'npx', 'groundwork', ...args, 'cdk8s-echo', '-f', 'values.yaml');
    expect(groundwork('render')).toContain('replicas: 5');
    expect(groundwork('migrate')).toContain("import { Echo } from 'cdk8s-echo';");
  },
  TEN_MINUTES,
);

test(
  'under pnpm, the commands that init prints give a project that type-checks, runs and passes its test',
  () => {
    const tools = tempFolder({ 'package.json': '{}' });
    run(tools, 'npm', 'install', ...QUICK, 'pnpm@10');
    const cwd = tempFolder({ 'package.json': '{ "private": true }' });
    const shell = (line: string) => run(cwd, 'bash', '-c', `PATH=${tools}/node_modules/.bin:$PATH; ${line} 2>&1`);
    shell(`pnpm add ${ours}`);
    const commands = shell('pnpm exec groundwork init').split('Next:\n')[1].trim().split(/\n */);
    expect(commands.map((line) => line.split(' ')[0])).toEqual(['pnpm', 'pnpm', 'pnpm']);
    expect(commands.map(shell).at(-1)).toContain('1 passed');
  },
  TEN_MINUTES,
);
