import { join, relative } from 'node:path';
import { Command } from 'commander';
import { textAt } from '../../kube/fields';
import { when } from '../../kube/json';
import { renovateConfig } from '../../sources/helm/vendor/renovate';
import { linesToChange, nextCommands } from '../init/advice';
import { addLines, addScripts, create, type Outcome } from '../init/files';
import { hasRenovate, inspect, repositoryRoot, unattended, type Project } from '../init/project';
import { GIT_LINES, json, PROGRAM_FILES, settingsFiles, TEST_FILES } from '../init/starter';
import { workflow, WORKFLOW_FILE } from '../init/workflow';
import { packageInfo } from '../package-info';

interface InitOptions {
  readonly workflow?: boolean;
  readonly follow?: string;
}

const PROGRAM_TOOLS = ['@types/node', 'cdk8s-cli', 'typescript'];
const TEST_TOOLS = ['@swc/core', '@swc/jest', '@types/jest', 'jest'];

export const command = new Command('init')
  .description('Write a small project, or add what an existing one lacks. Nothing is overwritten.')
  .argument('[folder]', 'where to write it', '.')
  .option('--workflow', 'also write a GitHub workflow that reviews each pull request')
  .option('--follow <path>', 'write only that workflow, for the Flux or Argo CD repository that starts at this path')
  .addHelpText('after', '\nExamples:\n  groundwork init my-cluster\n  groundwork init --follow clusters/prod')
  .action((folder: string, options: InitOptions) => {
    const project = inspect(folder);
    const say = (...lines: string[]): boolean => process.stderr.write(lines.map((line) => `${line}\n`).join(''));
    const report = (path: string, outcome: Outcome): boolean => say(`${outcome.padEnd(8)} ${relative(folder, path)}`);

    const next = options.follow === undefined ? addProgram(project, report) : nextCommands(project, {});
    if (options.workflow || options.follow !== undefined) {
      const root = repositoryRoot(folder);
      const path = join(root, WORKFLOW_FILE);
      report(path, create(path, workflow(project, root, options.follow)));
    }
    const changes = options.follow === undefined ? linesToChange(project) : [];
    say(...when(changes.length, '', ...changes), ...when(next.length, '', 'Next:', ...next.map((line) => `  ${line}`)));
  });

/** Returns the commands to run next. */
function addProgram(project: Project, report: (path: string, outcome: Outcome) => void): string[] {
  const { folder, files, manifest, manager } = project;
  const { peerDependencies, devDependencies } = packageInfo();
  const isNew = !project.cdk8s && !files.includes('main.ts');
  const addsTests = isNew && !project.hasOwnTests;
  const names = [...when(!project.cdk8s, ...PROGRAM_TOOLS), ...when(addsTests, ...TEST_TOOLS)];
  const tools = Object.fromEntries(names.map((name) => [name, `^${devDependencies[name]}`]));
  const test = files.includes('tsconfig.json') ? 'jest' : 'tsc && jest';
  const entry = /[\w./-]+\.[cm]?[jt]s\b/.exec(textAt(project.cdk8s, 'app') ?? '')?.[0] ?? 'main.ts';
  const synth = `groundwork synth${entry === 'main.ts' ? '' : ` --app ${entry}`}`;
  const scripts = {
    ...(textAt(manifest, 'scripts', 'synth') === undefined && { synth }),
    ...(!project.hasTestScript && {
      test: addsTests ? test : project.hasOwnTests ? 'jest' : `${synth} --check`,
    }),
  };
  const write = (name: string, how: (path: string) => Outcome): void =>
    report(join(folder, name), how(join(folder, name)));

  const fresh = json({ private: true, scripts, dependencies: peerDependencies, devDependencies: tools });
  write('package.json', (path) => (manifest ? addScripts(path, scripts) : create(path, fresh)));
  const texts = {
    ...(isNew && PROGRAM_FILES),
    ...(addsTests && TEST_FILES),
    ...(!project.cdk8s && settingsFiles(addsTests)),
  };
  for (const [name, text] of Object.entries(texts)) write(name, (path) => create(path, text));
  // Renovate reads the root of a repository, and the first configuration that it finds.
  if (entry === 'main.ts' && relative(repositoryRoot(folder), folder) === '' && !hasRenovate(project)) {
    const config = renovateConfig({ install: manager.install, groundwork: unattended(manager) });
    write('renovate.json', (path) => create(path, json(config)));
  }
  for (const [name, lines] of Object.entries(GIT_LINES)) write(name, (path) => addLines(path, lines));

  // pnpm lets a project import only the packages that it names, so the peers are named too.
  return [
    ...nextCommands(project, { ...peerDependencies, ...tools }),
    `${manager.run} ${synth}`,
    `${manager.name} run test`,
  ];
}
