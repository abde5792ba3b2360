/** Runs the program that was written, in a private folder and with this copy of the package. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { compileFunction } from 'node:vm';
import * as cdk8s from 'cdk8s';
import * as constructs from 'constructs';
import { transform } from 'esbuild';
import * as library from '../../../index';
import { setHost } from '../../../output/host';
import { selectClusters } from '../../../synth/clusters';
import { runPipeline, type Outcome } from '../../../synth/pipeline';

const PACKAGES = new Map<string, unknown>(Object.entries({ cdk8s, constructs, 'cdk8s-groundwork': library }));

export class Trial {
  private readonly folder = mkdtempSync(join(tmpdir(), 'groundwork-migrate-'));
  private readonly staged = new Map<string, Buffer>();
  private readonly compiled = new Map<string, string>();

  /** Throws what the program throws. */
  async run(files: ReadonlyMap<string, Buffer>): Promise<Outcome> {
    for (const [path, content] of files) {
      if (this.staged.get(path)?.equals(content)) continue;
      this.staged.set(path, content);
      if (/^(main|releases\/[^/]*)\.ts$/.test(path)) {
        this.compiled.set(path, (await transform(content.toString(), { loader: 'ts', format: 'cjs' })).code);
      } else {
        mkdirSync(dirname(join(this.folder, path)), { recursive: true });
        writeFileSync(join(this.folder, path), content);
      }
    }
    const home = process.cwd();
    const outcomes: Outcome[] = [];
    setHost((app) => outcomes.push(...selectClusters(app).map((cluster) => runPipeline(cluster))));
    process.chdir(this.folder);
    try {
      this.load('main.ts');
    } finally {
      process.chdir(home);
      setHost(undefined);
    }
    const [outcome] = outcomes;
    if (!outcome) throw new Error('The program has no cluster.');
    return outcome;
  }

  close(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  private load(path: string): unknown {
    const module = { exports: {} };
    const require = (name: string): unknown =>
      PACKAGES.get(name) ?? this.load(posix.join(posix.dirname(path), name.replace(/\.js$/, '.ts')));
    Reflect.apply(compileFunction(this.compiled.get(path) ?? '', ['module', 'require']), undefined, [module, require]);
    return module.exports;
  }
}
