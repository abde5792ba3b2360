/** Loading this module lets Node `require` TypeScript and YAML files. TypeScript is not type-checked. */
import Module from 'node:module';
import { dirname, extname, relative } from 'node:path';
import { GroundworkError } from '../kube/errors';
import { readDocuments } from '../yaml/documents';
import { bundledModule } from './loader/chart-bundle';
import { isTypeScript, resolveImport } from './loader/resolve';
import { mapStackTraces } from './loader/stack-traces';
import { runTypeScript } from './loader/transpile';

// Node 20 has no public hook for `require`. Every TypeScript runner relies on this one.
type Resolver = (request: string, parent?: NodeJS.Module, isMain?: boolean, options?: { paths?: string[] }) => string;
const internals = Module as typeof Module & { _resolveFilename: Resolver };

mapStackTraces();

for (const extension of ['.ts', '.mts', '.cts']) {
  require.extensions[extension] = (module, filename): void => {
    const load = bundledModule(filename);
    if (load) module.exports = load();
    else runTypeScript(module, filename);
  };
}

// Node runs as JavaScript any file whose extension it does not know.
const loadScript = require.extensions['.js'];
require.extensions['.js'] = (module, filename): unknown => {
  if (/^(\.[cm]?js)?$/.test(extname(filename)) || filename.includes('node_modules'))
    return loadScript(module, filename);
  return (module.exports = dataIn(relative('', filename)));
};

function dataIn(file: string): unknown {
  const refuse = (message: string): never => {
    throw new GroundworkError({ where: file, message });
  };
  if (!/\.ya?ml$/.test(file)) refuse('cannot be imported: it is no code, JSON or YAML. Read it with readFileSync().');
  const [first, second] = readDocuments(file);
  if (second) refuse("holds several documents, so it cannot be imported. Add manifests with cdk8s's Include.");
  return first?.value ?? refuse('is empty, so there is nothing to import.');
}

const resolveFilename = internals._resolveFilename;
internals._resolveFilename = (request, parent, isMain, options): string => {
  const asNode = (path: string): string => resolveFilename.call(Module, path, parent, isMain, options);
  const importer = parent?.filename ?? '';
  return isTypeScript(importer) && !options?.paths
    ? resolveImport(request, dirname(importer), asNode)
    : asNode(request);
};
