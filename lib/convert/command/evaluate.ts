/** Loads the code of a converted chart into this process. */
import { createRequire } from 'node:module';
import { posix, resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import type * as Esbuild from 'esbuild';
import { GroundworkError, messageOf } from '../../kube/errors';
import { valueAt } from '../../kube/json';
import * as runtime from '../runtime';
import { isDefinition } from '../runtime/helm/definition';

/** From a folder, as its owner has edited it. */
export function definitionIn(folder: string): Promise<runtime.ChartDefinition> {
  return evaluate(folder, { entryPoints: [resolve(folder, 'index.ts')] });
}

/** From files that are not written yet. */
export function definitionOf(files: ReadonlyMap<string, string>): Promise<runtime.ChartDefinition> {
  const setup = (build: Esbuild.PluginBuild): void => {
    build.onResolve({ filter: /^\./ }, ({ path, importer }) => {
      const name = posix.join(posix.dirname(importer), path);
      return { path: [`${name}.ts`, `${name}/index.ts`, name].find((one) => files.has(one)), namespace: 'chart' };
    });
    build.onLoad({ filter: /^/, namespace: 'chart' }, ({ path }) => ({ contents: files.get(path), loader: 'default' }));
  };
  return evaluate('the converted code', { entryPoints: ['./index'], plugins: [{ name: 'chart', setup }] });
}

async function evaluate(where: string, options: Esbuild.BuildOptions): Promise<runtime.ChartDefinition> {
  const { build } = createRequire(__filename)('esbuild') as typeof Esbuild;
  const module = { exports: {} };
  try {
    const { outputFiles } = await build({
      ...{ bundle: true, packages: 'external', platform: 'node', format: 'cjs', target: 'node20', logLevel: 'silent' },
      ...options,
      external: ['cdk8s-groundwork'],
      write: false,
    });
    const outer = createRequire(resolve(where, 'index.ts'));
    const load = (name: string): unknown => (name === 'cdk8s-groundwork/runtime' ? runtime : outer(name));
    const run = compileFunction(`'use strict';${outputFiles[0]?.text}`, ['module', 'require']);
    Reflect.apply(run, undefined, [module, load]);
  } catch (error) {
    throw new GroundworkError({
      where,
      message: `cannot be loaded: ${messageOf(error).replace(/^Build failed.*\n/, '')}`,
    });
  }
  const definition = valueAt(module.exports, ['definition']);
  if (isDefinition(definition)) return definition;
  throw new GroundworkError({
    where,
    message: 'its index.ts exports no `definition`. Name a folder that convert wrote.',
  });
}
