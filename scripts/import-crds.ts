/** Writes imports/: `cdk8s import` over the CRDs of every component whose `crd.ts` or `crds/` exports `crds()`. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Testing } from 'cdk8s';
import { crd, type Crd } from '../lib/kit/crd';
import { toYamlStream } from '../lib/yaml/write';
import { definitionFiles, type Definitions } from './definitions';
import { lossless } from './imports/lossless';
import { mergeVersions } from './imports/merge';

const ROOT = join(__dirname, '..');

async function definitions(): Promise<Crd[]> {
  const modules = await Promise.all(definitionFiles().map((file) => import(file) as Promise<Definitions>));
  return mergeVersions(modules.flatMap(({ crds, crdsOfEveryVersion = crds }) => crdsOfEveryVersion()));
}

async function main(): Promise<void> {
  const chart = Testing.chart();
  const objects = (await definitions()).map((definition) => ({ ...crd(chart, definition).toJson() }));
  const scratch = mkdtempSync(join(tmpdir(), 'groundwork-crds-'));
  try {
    writeFileSync(join(scratch, 'crds.yaml'), toYamlStream(objects));
    const cli = join(ROOT, 'node_modules', 'cdk8s-cli', 'bin', 'cdk8s');
    const args = ['import', 'crds.yaml', '--language=typescript', '--no-save', '--output=imports'];
    const env = { ...process.env, CDK8S_CHECK_UPGRADE: 'false' };
    execFileSync(process.execPath, [cli, ...args], { cwd: scratch, env, stdio: 'inherit' });
    const files = readdirSync(join(scratch, 'imports')).map(
      (name) => [name, lossless(readFileSync(join(scratch, 'imports', name), 'utf8'))] as const,
    );
    rmSync(join(ROOT, 'imports'), { recursive: true });
    mkdirSync(join(ROOT, 'imports'));
    for (const [name, code] of files) writeFileSync(join(ROOT, 'imports', name), code);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

void main();
