import { join, relative, sep } from 'node:path';
import { GroundworkError, messageOf } from '../kube/errors';
import { valueAt } from '../kube/json';
import { packageRoot } from './package-info';

/** What the user's program threw, placed at their own line and without a stack trace. */
export function atUserLine(error: unknown, entry: string): GroundworkError {
  const line = userLine(String(valueAt(error, ['stack'])));
  if (!GroundworkError.is(error)) {
    return new GroundworkError({ where: line ?? entry, message: messageOf(error).replace(/\nRequire stack:[^]*/, '') });
  }
  // A syntax error has its own line, and the stack only says who imported the file.
  const placed = (where: string): string => (!line || /:\d+$/.test(where) ? where : `${line}: ${where}`);
  return new GroundworkError(error.problems.map((problem) => ({ ...problem, where: placed(problem.where) })));
}

/** The innermost frame that is neither a library's nor Node's. */
function userLine(stack: string): string | undefined {
  const ours = join(packageRoot(), 'build', sep);
  for (const [, file = '', line] of stack.matchAll(/^ +at (?:.*? \()?(?:file:\/\/)?(.+?):(\d+):\d+\)?$/gm)) {
    if (file.startsWith('node:') || file.startsWith(ours) || file.includes(`${sep}node_modules${sep}`)) continue;
    return `${relative('', file)}:${line}`;
  }
  return undefined;
}
