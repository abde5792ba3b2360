import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { GroundworkError, messageOf } from '../../kube/errors';
import { packageInfo } from '../package-info';
import { GIT_LINES, starterFiles, starterTools } from '../starter';

export const command = new Command('init')
  .description('Write a small project. Files that are already there are left alone.')
  .argument('[folder]', 'where to write it', '.')
  .addHelpText('after', '\nExample:\n  groundwork init my-cluster')
  .action((folder: string) => {
    const steps = nextSteps(folder);
    const lines = Object.entries(starterFiles()).map(([name, text]) => `${create(folder, name, text)} ${name}`);
    process.stderr.write(`${[...lines, '', 'Next:', ...steps.map((step) => `  ${step}`)].join('\n')}\n`);
  });

function create(folder: string, name: string, text: string): 'wrote' | 'kept ' {
  const path = join(folder, name);
  try {
    mkdirSync(folder, { recursive: true });
    if (lstatSync(path, { throwIfNoEntry: false })) return 'kept ';
    writeFileSync(path, text, { flag: 'wx' });
    return 'wrote';
  } catch (error) {
    throw new GroundworkError({
      where: path,
      message: `cannot be written (${messageOf(error)}). Choose another folder.`,
    });
  }
}

/** A file that is already there is the user's to change. */
function missingGitLines(folder: string): string[] {
  return Object.entries(GIT_LINES)
    .filter(([name]) => existsSync(join(folder, name)))
    .flatMap(([name, lines]) => {
      const present = readFileSync(join(folder, name), 'utf8').split(/\r?\n/);
      return lines.filter((line) => !present.includes(line)).map((line) => `echo '${line}' >> ${name}`);
    });
}

function nextSteps(folder: string): string[] {
  const { name } = packageInfo();
  const tools = Object.entries(starterTools()).map(([tool, version]) => `"${tool}@${version}"`);
  return [
    ...(folder === '.' ? [] : [`cd ${folder}`]),
    ...(existsSync(join(folder, 'node_modules', name)) ? [] : [`npm install <the tarball or git URL of ${name}>`]),
    ...(existsSync(join(folder, 'package.json')) ? [`npm install --save-dev ${tools.join(' ')}`] : []),
    ...missingGitLines(folder),
    'npx groundwork synth',
    'npx jest',
  ];
}
