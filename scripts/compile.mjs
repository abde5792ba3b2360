/**
 * Compiles lib/ into one bundle, since loading it file by file took longer than a cluster takes to synthesize. Each
 * entry gets a small file under its own name, and a module of the bundle runs only when an entry needs it.
 * This script is JavaScript because it builds the loader that runs the others.
 */
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, posix, relative } from 'node:path';
import { build } from 'esbuild';

const BUNDLE = 'build/lib/bundle.js';
const PUBLIC = ['lib/index.ts', 'lib/testing/index.ts'];
const COMMANDS = readdirSync('lib/cli/commands').map((file) => `lib/cli/commands/${file}`);
const ENTRIES = [...PUBLIC, 'lib/cli/register.ts', 'lib/cli/run.ts', ...COMMANDS];

const { peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const COMMON = {
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  supported: { 'dynamic-import': false },
  outbase: '.',
  logLevel: 'error',
};

/**
 * Keeps what bundling would change in our modules: `__dirname`, where their scripts and data are copied to, and the
 * names of classes. esbuild's `keepNames` does the latter for every closure too, which makes a run a tenth slower.
 */
const keepIdentity = {
  name: 'keep-identity',
  setup(plugin) {
    plugin.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      const folder = `require('node:path').join(__dirname, ${JSON.stringify(relative('lib', dirname(path)))})`;
      const names = [...source.matchAll(/^export (?:abstract )?class (\w+)/gm)].map(
        ([, name]) => `Object.defineProperty(${name}, 'name', { value: '${name}' });`,
      );
      return { loader: 'ts', contents: [source.replaceAll('__dirname', folder), ...names].join('\n') };
    });
  },
};

/** Returns the files that went in. */
async function writeBundle() {
  const loaders = ENTRIES.map((entry) => `exports['${entry}'] = () => require('./${entry}');`);
  const { metafile } = await build({
    ...COMMON,
    stdin: { contents: loaders.join('\n'), resolveDir: '.' },
    bundle: true,
    // The peers must be the user's own copies. The other two are large, and seldom needed.
    external: [...Object.keys(peerDependencies), 'esbuild', 'prettier'],
    plugins: [keepIdentity],
    outfile: BUNDLE,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

async function writeEntries() {
  const options = { entryPoints: PUBLIC, bundle: true, packages: 'external', format: 'esm', outdir: 'build' };
  const { metafile } = await build({ ...COMMON, ...options, write: false, metafile: true });
  for (const entry of ENTRIES) {
    const file = `build/${entry.replace(/\.ts$/, '.js')}`;
    const lines = [
      `module.exports = require('./${posix.relative(dirname(file), BUNDLE)}')['${entry}']();`,
      // Node reads the names that an ES module may import from the text, in this form.
      `0 && (module.exports = { ${metafile.outputs[file]?.exports.join(', ') ?? ''} });`,
    ];
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${lines.join('\n')}\n`);
  }
}

function writeLicenses(inputs) {
  const packages = new Set(inputs.flatMap((input) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...packages].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const license = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return `# ${name} ${version}\n\n${readFileSync(`${folder}/${license}`, 'utf8')}`;
  });
  writeFileSync(`${BUNDLE}.LICENSES.txt`, notices.join('\n'));
}

await Promise.all([
  writeBundle().then(writeLicenses),
  writeEntries(),
  build({ ...COMMON, entryPoints: ['lib/cli/main.ts'], bundle: true, outdir: 'build' }),
  build({ ...COMMON, entryPoints: ['imports/*.ts'], outdir: 'build' }),
]);
cpSync('lib', 'build/lib', { recursive: true, filter: (path) => !path.endsWith('.ts') });
