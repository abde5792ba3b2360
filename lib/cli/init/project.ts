/** What a folder has already. */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { GroundworkError } from '../../kube/errors';
import { entriesAt, textAt } from '../../kube/fields';
import { isMap, type JsonMap } from '../../kube/json';
import { readDocuments } from '../../yaml/documents';

/** The commands of each package manager, by its lock file. */
const MANAGERS = [
  { name: 'npm', lock: 'package-lock.json', add: 'npm install', dev: '--save-dev', run: 'npx', install: 'npm ci' },
  {
    name: 'pnpm',
    lock: 'pnpm-lock.yaml',
    add: 'pnpm add',
    dev: '--save-dev',
    run: 'pnpm exec',
    install: 'pnpm install',
  },
  { name: 'yarn', lock: 'yarn.lock', add: 'yarn add', dev: '--dev', run: 'yarn run', install: 'yarn install' },
  { name: 'bun', lock: 'bun.lock', add: 'bun add', dev: '--dev', run: 'bun run', install: 'bun install' },
] as const;

export type PackageManager = (typeof MANAGERS)[number];

/** How a machine runs our command. Without a terminal, npx would fetch another's package if ours were missing. */
export function unattended({ name, run }: PackageManager): string {
  return `${name === 'npm' ? 'npm exec --no --' : run} groundwork`;
}

export interface Project {
  readonly folder: string;
  readonly files: readonly string[];
  readonly manifest: JsonMap | undefined;
  /** The settings of cdk8s.yaml. */
  readonly cdk8s: JsonMap | undefined;
  readonly manager: PackageManager;
  readonly packages: ReadonlySet<string>;
  readonly hasTestScript: boolean;
  /** Whether it has tests that a jest configuration of ours could disturb. */
  readonly hasOwnTests: boolean;
}

export function inspect(folder: string): Project {
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const [manifest, cdk8s] = ['package.json', 'cdk8s.yaml'].map((name) =>
    files.includes(name) ? settingsIn(join(folder, name)) : undefined,
  );
  const named = [...entriesAt(manifest, 'dependencies'), ...entriesAt(manifest, 'devDependencies')];
  const packages = new Set(named.map(([name]) => name));
  // `npm init` writes a test script that only fails.
  const hasTestScript = !(textAt(manifest, 'scripts', 'test') ?? 'no test specified').includes('no test specified');
  const hasJest = manifest?.jest !== undefined || files.some((name) => name.startsWith('jest.config.'));
  const manager = managerOf(resolve(folder), manifest);
  return { folder, files, manifest, cdk8s, manager, packages, hasTestScript, hasOwnTests: hasTestScript || hasJest };
}

function settingsIn(path: string): JsonMap {
  const value = readDocuments(path)[0]?.value ?? {};
  if (isMap(value)) return value;
  throw new GroundworkError({ where: path, message: 'must hold a map of settings. Mend it, and run init again.' });
}

/** The one that the project states, or whose lock file is nearest, or that started this command. */
function managerOf(folder: string, manifest: JsonMap | undefined): PackageManager {
  const named = (text = ''): PackageManager | undefined => MANAGERS.find(({ name }) => text.startsWith(name));
  const locked = (path: string): PackageManager | undefined =>
    MANAGERS.find(({ lock }) => existsSync(join(path, lock))) ??
    (dirname(path) === path || existsSync(join(path, '.git')) ? undefined : locked(dirname(path)));
  return (
    named(textAt(manifest, 'packageManager')) ??
    locked(folder) ??
    named(process.env.npm_config_user_agent) ??
    MANAGERS[0]
  );
}

/** The file and line by which Git ignores the output, if it does. */
export function ignoringOutput({ folder }: Project): string | undefined {
  const ask = (...options: string[]): string | undefined => {
    const { status, stdout } = spawnSync('git', ['check-ignore', ...options, 'dist/a.yaml'], {
      cwd: folder,
      encoding: 'utf8',
    });
    return status === 0 ? stdout : undefined;
  };
  // With -v, Git also names a line that brings the folder back.
  return ask() && /^.*?:\d+/.exec(ask('-v') ?? '')?.[0];
}

export function hasRenovate({ folder, manifest }: Project): boolean {
  const names = ['renovate.json', '.renovaterc.json', '.github/renovate.json', '.gitlab/renovate.json'];
  const files = ['.renovaterc', ...names.flatMap((name) => [name, `${name}5`])];
  return manifest?.renovate !== undefined || files.some((name) => existsSync(join(folder, name)));
}

/** The root of the Git repository around a folder, or the folder itself. */
export function repositoryRoot(folder: string): string {
  const { status, stdout } = spawnSync('git', ['rev-parse', '--show-cdup'], { cwd: folder, encoding: 'utf8' });
  return join(folder, status === 0 ? stdout.trim() : '');
}
