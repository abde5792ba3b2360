import { posix } from 'node:path';
import type { ChartFiles } from '../../sources/helm/chart-files';
import { globPattern } from '../runtime/helm/glob';

type Ignores = (path: string, isFolder: boolean) => boolean;

/** The files of a chart's folder that Helm loads. */
export function withoutIgnored(files: ChartFiles): ChartFiles {
  const lines = [...(files.get('.helmignore')?.toString().split('\n') ?? []), 'templates/.?*'];
  const patterns = lines
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map(patternOf);
  const isIgnored = (path: string, isFolder: boolean): boolean =>
    path !== '.' && (patterns.some((ignores) => ignores(path, isFolder)) || isIgnored(posix.dirname(path), true));
  return new Map([...files].filter(([path]) => !isIgnored(path, false)));
}

/** Unlike in Git, `!` brings nothing back: it ignores all that the pattern does not match. */
function patternOf(line: string): Ignores {
  const glob = line.replace(/^!|\/$/g, '');
  const pattern = globPattern(glob.replace(/^\//, ''), false);
  return (path, isFolder) => {
    const matches = (isFolder || !line.endsWith('/')) && pattern.test(glob.includes('/') ? path : posix.basename(path));
    return matches !== line.startsWith('!');
  };
}
