/** The files that a source of Flux holds. */
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Minimatch } from 'minimatch';
import { listAt, textAt } from '../../../kube/fields';
import type { SourceObject } from '../../../yaml/manifests';
import type { Context } from '../expansion';
import { OutOfReach, SourceMissing } from '../failure';
import { gitTree } from '../git';
import { ARTIFACT_GENERATOR, gitAddressOf, homeOf, sourceNameIn } from '../home';
import type { SourceName } from '../model';
import { fileAt, isFolder, subtree, type Tree } from '../tree';
import { artifactTree } from './artifacts';

/** What Flux leaves out of a source that has no patterns of its own, as far as it could be taken for a manifest. */
const IGNORED_BY_DEFAULT =
  '.github/ .circleci/ .travis.yml .gitlab-ci.yml appveyor.yml .drone.yml cloudbuild.yaml codeship-services.yml codeship-steps.yml .goreleaser.yml .sops.yaml .flux.yaml';

export function findSource({ kind, name, namespace }: SourceName, context: Context): SourceObject | undefined {
  return context.ask((found) => found.find(`source.toolkit.fluxcd.io/${kind}`, name, namespace));
}

export function absent({ kind, name, namespace }: SourceName): OutOfReach {
  return new SourceMissing(`its source, ${kind} ${namespace}/${name}, is not among the objects.`);
}

export async function sourceTree(source: SourceName, context: Context, above: readonly string[] = []): Promise<Tree> {
  if (source.kind === 'ExternalArtifact') return generatedTree(source, context, above);
  const object = findSource(source, context)?.json;
  const folder = context.ask((found) => {
    const home = found.derive(homeOf, context);
    return isDeepStrictEqual(home?.source, source) ? home?.folder : undefined;
  });
  if (listAt(object, 'spec', 'include').length > 0)
    throw new OutOfReach('its source includes others, which is not followed.');
  const patterns = textAt(object, 'spec', 'ignore');
  if (folder !== undefined) return withoutIgnored(subtree(context.repository, folder), patterns);
  if (!object) throw absent(source);
  if (source.kind === 'GitRepository') return withoutIgnored(await gitTree(gitAddressOf(object), context), patterns);
  throw new OutOfReach(`its source, ${source.kind} ${source.namespace}/${source.name}, is not this repository.`);
}

async function generatedTree(source: SourceName, context: Context, above: readonly string[]): Promise<Tree> {
  const id = `${source.namespace}/${source.name}`;
  const isIt = (artifact: unknown): boolean => textAt(artifact, 'name') === source.name;
  const generator = context.ask((found) => {
    const name = found
      .ofType(ARTIFACT_GENERATOR)
      .find(({ json }) => json.metadata.namespace === source.namespace && listAt(json, 'spec', 'artifacts').some(isIt))
      ?.json.metadata.name;
    return found.find(ARTIFACT_GENERATOR, name, source.namespace);
  });
  if (!generator || above.includes(id)) throw absent(source);
  const { json } = generator;
  return artifactTree(id, generator, listAt(json, 'spec', 'artifacts').findIndex(isIt), (alias) => {
    const reference = listAt(json, 'spec', 'sources').find((one) => textAt(one, 'alias') === alias);
    return sourceTree(sourceNameIn(reference, json), context, [...above, id]);
  });
}

/** Unlike Git, Flux lets a later pattern bring back a file below a folder that is left out. */
export function withoutIgnored(tree: Tree, own: string = ''): Tree {
  const patternsIn = (folder: string): string => fileAt(tree, posix.join(folder, '.sourceignore'))?.text ?? '';
  const defaults = own || patternsIn('.') ? '' : IGNORED_BY_DEFAULT.replaceAll(' ', '\n');
  const compiled = new Map<string, ((path: string) => boolean | undefined)[]>();
  const rulesIn = (text: string): ((path: string) => boolean | undefined)[] => {
    const rules = compiled.get(text) ?? text.split(/\r?\n/).flatMap(ruleOf);
    compiled.set(text, rules);
    return rules;
  };
  const isIgnored = (path: string): boolean => {
    const steps = path.split('/');
    const nested = steps.map((_, depth) => [patternsIn(steps.slice(0, depth).join('/')), steps.slice(depth).join('/')]);
    const verdicts = [[defaults, path], ...nested, [own, path]].flatMap(([text = '', inner = '']) =>
      rulesIn(text).map((rule) => rule(inner)),
    );
    return verdicts.findLast((verdict) => verdict !== undefined) ?? false;
  };
  return {
    id: tree.id,
    at(path) {
      const entry = tree.at(path);
      return entry && !isFolder(entry) && isIgnored(path) ? undefined : entry;
    },
  };
}

/** Whether a line leaves a file out or brings it back; nothing if it does not match. */
function ruleOf(line: string): ((path: string) => boolean | undefined)[] {
  const [, negation, glob, onlyFolders] = /^(!?)([^#].*?)(\/?)\s*$/.exec(line.trim()) ?? [];
  if (!glob) return [];
  const anchored = glob.includes('/') ? glob.replace(/^\//, '') : `**/${glob}`;
  const options = { dot: true, nobrace: true, noext: true, nonegate: true };
  const tests = [`${anchored}/**`, ...(onlyFolders ? [] : [anchored])].map((one) => new Minimatch(one, options));
  return [(path) => (tests.some((test) => test.match(path)) ? !negation : undefined)];
}
