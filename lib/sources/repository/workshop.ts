/** Where a run starts programs, and keeps files: for the run in a private folder, and between runs in the user's cache. */
import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { userCache } from '../../core/cache';
import { LIMITS } from '../../yaml/limits';

export interface Outcome {
  readonly output: string;
  readonly failure?: string;
}

/** A fetch that hangs must not hold a pipeline for ever. */
const TIMEOUT_MS = 5 * 60 * 1000;
/** Helm and kustomize run many at once and end within a second, so threads and collecting garbage only cost time. */
const SHORT_LIVED_GO = { GOMAXPROCS: '1', GOGC: 'off', GOMEMLIMIT: '300MiB' };

export class Workshop {
  private scratch?: string;
  /** More than there are processors, so that none rests while this process reads a result. */
  private idle = availableParallelism() + 6;
  private readonly waiting: (() => void)[] = [];
  private readonly started = new Map<string, Promise<string>>();

  constructor(readonly cache: string = process.env.GROUNDWORK_CACHE || userCache()) {}

  /** A new folder with these files, which lasts until `close`. */
  stage(files: Iterable<readonly [string, Buffer]> = []): string {
    this.scratch ??= mkdtempSync(join(tmpdir(), 'groundwork-follow-'));
    const folder = mkdtempSync(join(this.scratch, 'source-'));
    for (const [path, content] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    return folder;
  }

  /** Does a piece of work once, however many ask for it. */
  once(key: string, work: () => Promise<string>): Promise<string> {
    const result = this.started.get(key) ?? work();
    this.started.set(key, result);
    return result;
  }

  /** As `once`, and the result is kept for later runs. @param key All that shapes it. */
  remembered(key: string, work: () => Promise<string>): Promise<string> {
    const file = join(this.cache, 'results', createHash('sha256').update(key).digest('hex'));
    return this.once(file, async () => {
      if (existsSync(file)) return readFileSync(file, 'utf8');
      const result = await work();
      this.keep(file, result);
      return result;
    });
  }

  /** Writes a file of the cache, whole or not at all. Without a cache a run is only slower. */
  keep(file: string, content: string | Buffer): void {
    const draft = `${file}.${randomUUID()}`;
    try {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      writeFileSync(draft, content);
      renameSync(draft, file);
    } catch {
      return;
    }
  }

  /** Starts some work as soon as a processor is free. */
  async inTurn<T>(work: () => Promise<T>): Promise<T> {
    if (this.idle > 0) this.idle--;
    else await new Promise<void>((resume) => this.waiting.push(resume));
    try {
      return await work();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.idle++;
    }
  }

  run(program: string, args: readonly string[], env?: NodeJS.ProcessEnv): Promise<Outcome> {
    return this.inTurn(() => execute(program, args, env));
  }

  close(): void {
    if (this.scratch) rmSync(this.scratch, { recursive: true, force: true });
  }
}

export function execute(
  program: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
  input: string = '',
): Promise<Outcome> {
  const options = {
    env: { ...SHORT_LIVED_GO, ...process.env, ...env },
    maxBuffer: LIMITS.fileMebibytes * 2 ** 20,
    timeout: TIMEOUT_MS,
  };
  return new Promise((resolve) => {
    const { stdin } = execFile(program, args, options, (error, output, stderr) => {
      resolve(error ? { output: '', failure: stderr.trim() || error.message } : { output });
    });
    // A program that fails at once does not read its input, and its own message says why.
    stdin?.on('error', () => undefined).end(input);
  });
}
