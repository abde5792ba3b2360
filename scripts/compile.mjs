/**
 * Compiles lib/ into one bundle, since loading it file by file took longer than a cluster takes to synthesize. Each
 * entry gets a small file under its own name, and a module of the bundle runs only when an entry needs it.
 * This script is JavaScript because it builds the loader that runs the others.
 */
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix, relative } from 'node:path';
import { build } from 'esbuild';

const BUNDLE = 'build/lib/bundle.js';
const STAMP = 'build/source.sha256';
const COMMANDS = readdirSync('lib/cli/commands').map((file) => `lib/cli/commands/${file}`);
const PROGRAMS = ['lib/cli/register.ts', 'lib/cli/run.ts', ...COMMANDS];

const { exports, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const LIBRARIES = Object.values(exports).flatMap(
  (entry) => /lib\/.*(?=\.js$)/.exec(entry.default)?.[0].concat('.ts') ?? [],
);
const COMMON = {
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  supported: { 'dynamic-import': false },
  outbase: '.',
  logLevel: 'error',
};

/** A program builds the schemas of only those components that it names, so each is loaded by itself. */
async function partsOfTheIndex() {
  const options = { bundle: true, packages: 'external', write: false, metafile: true, entryPoints: ['lib/index.ts'] };
  const { inputs } = (await build({ ...COMMON, ...options })).metafile;
  const importsOf = (file) => inputs[file].imports.map(({ path }) => path);
  return importsOf('lib/index.ts').flatMap((part) => (part === 'lib/catalogue/index.ts' ? importsOf(part) : part));
}
const PARTS = await partsOfTheIndex();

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

/** zod's messages in sixty languages would be an eighth of the bundle, and we write our own. */
const noLocales = {
  name: 'no-locales',
  setup(plugin) {
    plugin.onLoad({ filter: /zod\/v4\/locales\/index\.js$/ }, () => ({ contents: '' }));
  },
};

/** Returns the files that went in. */
async function writeBundle() {
  const entries = [...PROGRAMS, ...LIBRARIES, ...PARTS];
  const loaders = entries.map((entry) => `exports['${entry}'] = () => require('./${entry}');`);
  const { metafile, outputFiles } = await build({
    ...COMMON,
    stdin: { contents: loaders.join('\n'), resolveDir: '.' },
    bundle: true,
    // The peers must be the user's own copies. The others are large, and seldom needed.
    external: [...Object.keys(peerDependencies), 'esbuild', 'prettier', 'tar'],
    // Its ES build makes the parser's state with a spread, which on Node 20 doubles the time for small documents.
    alias: { 'js-yaml': createRequire(import.meta.url).resolve('js-yaml') },
    plugins: [keepIdentity, noLocales],
    outfile: BUNDLE,
    write: false,
    metafile: true,
  });
  // esbuild leaves patterns and comments unescaped, and one such character doubles the size of the text in memory.
  const escape = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(BUNDLE, outputFiles[0].text.replace(/[^\0-\x7f]/g, escape));
  return Object.keys(metafile.inputs);
}

/** Apart from the bundle, since few runs need it. Returns the files that went in. */
async function writeCel() {
  const entryPoints = ['lib/review/checks/schema/cel/packages.ts'];
  const { metafile } = await build({ ...COMMON, entryPoints, bundle: true, outdir: 'build', metafile: true });
  return Object.keys(metafile.inputs);
}

async function writeEntries() {
  const options = { bundle: true, packages: 'external', format: 'esm', outdir: 'build', write: false, metafile: true };
  const { metafile } = await build({ ...COMMON, ...options, entryPoints: [...LIBRARIES, ...PARTS] });
  const namesOf = (entry) => metafile.outputs[outputOf(entry)].exports;

  for (const entry of PROGRAMS) writeEntry(entry, [`module.exports = bundle['${entry}']();`]);
  for (const entry of LIBRARIES) {
    const owners = entry === 'lib/index.ts' ? PARTS : [];
    const getters = namesOf(entry).map((name) => {
      const owner = owners.find((part) => namesOf(part).includes(name)) ?? entry;
      return `  get ${name}() { return (loaded['${owner}'] ??= bundle['${owner}']()).${name}; },`;
    });
    writeEntry(entry, [
      'const loaded = {};',
      'module.exports = Object.defineProperty({',
      ...getters,
      "}, '__esModule', { value: true });",
      // Node reads the names that an ES module may import from the text, in this form.
      `0 && (module.exports = { ${namesOf(entry).join(', ')} });`,
    ]);
  }
}

function outputOf(entry) {
  return `build/${entry.replace(/\.ts$/, '.js')}`;
}

function writeEntry(entry, lines) {
  const folder = dirname(outputOf(entry));
  mkdirSync(folder, { recursive: true });
  const head = `const bundle = require('./${posix.relative(folder, BUNDLE)}');`;
  writeFileSync(outputOf(entry), `${[head, ...lines].join('\n')}\n`);
}

function writeLicenses(inputs) {
  const packages = new Set(inputs.flatMap((input) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...packages].sort().map((folder) => {
    const { name, version, license: id } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const license = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return `# ${name} ${version}\n\n${license ? readFileSync(`${folder}/${license}`, 'utf8') : `${id}\n`}`;
  });
  writeFileSync(`${BUNDLE}.LICENSES.txt`, notices.join('\n'));
}

/** Every script starts by compiling, and several may run at once, so an unchanged source is left alone. */
function digestOfSource() {
  const entries = ['lib', 'imports'].flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }));
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash('sha256');
  for (const file of [...files, 'package.json', 'package-lock.json', 'scripts/compile.mjs'].filter(existsSync)) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

const digest = digestOfSource();
if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === digest) process.exit();
rmSync(STAMP, { force: true });
cpSync('lib', 'build/lib', { recursive: true, filter: (path) => !path.endsWith('.ts') });
await Promise.all([
  Promise.all([writeBundle(), writeCel()]).then((inputs) => writeLicenses(inputs.flat())),
  writeEntries(),
  build({ ...COMMON, entryPoints: ['lib/cli/main.ts'], bundle: true, outdir: 'build' }),
  build({ ...COMMON, entryPoints: ['imports/*.ts'], outdir: 'build' }),
]);
writeFileSync(STAMP, digest);
