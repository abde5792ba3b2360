/**
 * Collects all that a kustomization reads. kustomize then builds a copy of just that, so it reaches neither the network
 * nor a file outside the repository, and the copy's digest says whether an earlier build still holds.
 */
import { posix } from 'node:path';
import { GroundworkError, type Problem } from '../../../kube/errors';
import { textAt } from '../../../kube/fields';
import { deepCopy, isList, isMap, type JsonMap } from '../../../kube/json';
import { SourceDocument } from '../../../yaml/documents';
import { items, part, valuesIn } from '../../values/installations/installation';
import { Broken, orBroken, OutOfReach } from '../failure';
import { fileAt, isFolder, resolveIn, TreeFile, type Tree } from '../tree';

export const KUSTOMIZATION_FILES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
const SOURCES = ['resources', 'bases', 'components'];
const PLUGINS = ['generators', 'transformers', 'validators'];
/** Keys whose values name files, in a kustomization and in the settings of a built-in transformer. */
const FILE_KEYS = [
  'path',
  'paths',
  'files',
  'envs',
  'env',
  'crds',
  'configurations',
  'patchesStrategicMerge',
  'targetFilePath',
];
/** Keys below which those are found. Elsewhere, `path` is a field of an object. */
const HOLDERS = ['patches', 'patchesJson6902', 'replacements', 'configMapGenerator', 'secretGenerator', 'openapi'];
const GUARDED_KEYS = [...SOURCES, ...PLUGINS, ...FILE_KEYS, ...HOLDERS];
const REMOTE = /^(?:[a-z][a-z+]*:\/\/|git@|git::|(?:github|gitlab)\.com[/:]|bitbucket\.org\/)/i;

/** Renders an entry of `helmCharts`, to a file of objects. */
export type Inflate = (entry: SourceDocument, kustomization: SourceDocument, folder: string) => Promise<TreeFile[]>;

export function kustomizationFileIn(tree: Tree, folder: string): string | undefined {
  return KUSTOMIZATION_FILES.map((name) => posix.join(folder, name)).find((path) => fileAt(tree, path));
}

/** What the kustomization of a folder says, if it has one. */
export function kustomizationOf(tree: Tree, folder: string): SourceDocument | undefined {
  const path = kustomizationFileIn(tree, folder);
  const file = path === undefined ? undefined : fileAt(tree, path);
  return file && (file.documents[0] ?? new SourceDocument({}, () => file.name));
}

export class Gathering {
  /** The copy that kustomize builds. */
  readonly files = new Map<string, Buffer>();
  /** The files of objects, by their paths. */
  readonly resources = new Map<string, TreeFile>();
  /** By folder, from the innermost. */
  readonly kustomizations = new Map<string, SourceDocument>();
  /** What was taken out of the copy. */
  readonly omitted: Problem[] = [];

  constructor(
    readonly tree: Tree,
    private readonly inflate?: Inflate,
  ) {}

  async add(folder: string, kustomization: SourceDocument, above: readonly string[] = []): Promise<void> {
    if (!isMap(kustomization.value)) throw new Broken('is not a kustomization.', kustomization.locate([]));
    const copy: JsonMap = deepCopy(kustomization.value);
    this.addNamedFiles(folder, kustomization);
    for (const key of [...SOURCES, ...PLUGINS]) {
      if (!isList(copy[key])) continue;
      const kept: string[] = [];
      for (const entry of items(kustomization, key)) {
        const isSource = SOURCES.includes(key);
        kept.push(...(isSource ? await this.addSource(entry, [...above, folder]) : this.addPlugin(folder, entry)));
      }
      copy[key] = kept;
    }
    // With this empty file, kustomize accepts a kustomization of which nothing is left.
    const made = [TreeFile.of('', ''), ...(await this.inflated(folder, kustomization))];
    const names = made.map((file, index) => {
      const name = `.groundwork-${index}.yaml`;
      this.addResource(posix.join(folder, name), file);
      return name;
    });
    copy.resources = [...(isList(copy.resources) ? copy.resources : []), ...names];
    delete copy.helmCharts;
    delete copy.helmGlobals;
    this.files.set(posix.join(folder, 'kustomization.yaml'), Buffer.from(JSON.stringify(copy)));
    this.kustomizations.set(folder, kustomization);
  }

  private async inflated(folder: string, kustomization: SourceDocument): Promise<TreeFile[]> {
    const files: TreeFile[] = [];
    for (const entry of items(kustomization, 'helmCharts')) {
      if (!this.inflate) throw new Broken('Flux does not build helmCharts. Use a HelmRelease.', entry.locate([]));
      files.push(...(await this.inflate(entry, kustomization, folder)));
    }
    return files;
  }

  private async addSource(entry: SourceDocument, chain: readonly string[]): Promise<string[]> {
    const given = String(entry.value);
    if (REMOTE.test(given)) return this.omit(entry, `${given.replace(/\/\/[^/]*@/, '//')} is not in the repository.`);
    const path = resolveIn(chain.at(-1) ?? '.', given, entry.locate([]));
    const found = this.tree.at(path);
    if (!found) throw new Broken(`${given} is not there.`, entry.locate([]));
    if (chain.includes(path)) {
      const message = `leads in a circle: ${[...chain.slice(chain.indexOf(path)), path].join(' -> ')}. Remove one step.`;
      throw new GroundworkError({ where: entry.locate([]), message });
    }
    if (!isFolder(found)) this.addResource(path, found);
    else if (!this.kustomizations.has(path)) {
      const inner = kustomizationOf(this.tree, path);
      if (!inner) throw new Broken(`the folder ${given} has no kustomization.yaml.`, entry.locate([]));
      await this.add(path, inner, chain);
    }
    // Without the dot, kustomize takes some names for addresses.
    return [`./${given}`];
  }

  private addResource(path: string, file: TreeFile): void {
    this.files.set(path, file.bytes);
    this.resources.set(path, file);
  }

  private addPlugin(folder: string, entry: SourceDocument): string[] {
    const given = String(entry.value);
    const isInline = given.includes('\n');
    if (!isInline && (REMOTE.test(given) || isFolder(this.tree.at(resolveIn(folder, given, entry.locate([])))))) {
      return this.omit(entry, `${given} may name a plugin, and no plugin is run.`);
    }
    const settings = isInline ? orBroken(() => valuesIn(entry)) : this.addFile(folder, given, entry).documents;
    const kinds = settings.map(({ value }) => `${textAt(value, 'apiVersion')}/${textAt(value, 'kind')}`);
    const plugin = kinds.find((kind) => !/^builtin\/(?!Helm)/.test(kind));
    if (plugin) return this.omit(entry, `${plugin} is a plugin, and no plugin is run.`);
    for (const one of settings) this.addNamedFiles(folder, one);
    return [given];
  }

  private addNamedFiles(folder: string, holder: SourceDocument): void {
    for (const key of isMap(holder.value) ? Object.keys(holder.value) : []) {
      // kustomize reads keys in any case.
      const meant = GUARDED_KEYS.find((known) => known.toUpperCase() === key.toLowerCase().toUpperCase());
      if (meant && meant !== key) throw new Broken(`write "${key}" as "${meant}".`, holder.locate([key]));
      if (!FILE_KEYS.includes(key) && !HOLDERS.includes(key)) continue;
      const field = part(holder, key);
      for (const entry of isList(field.value) ? items(field) : [field]) {
        const { value } = entry;
        if (typeof value !== 'string') this.addNamedFiles(folder, entry);
        // Text of several lines is a patch itself.
        else if (!/^$|\n|^\{/.test(value))
          this.addFile(folder, key === 'files' ? value.replace(/^[^=]*=/, '') : value, entry);
      }
    }
  }

  private addFile(folder: string, given: string, entry: SourceDocument): TreeFile {
    const where = entry.locate([]);
    if (REMOTE.test(given)) throw new OutOfReach(`${where} names a file that is not in the repository.`);
    const path = resolveIn(folder, given, where);
    const file = fileAt(this.tree, path);
    if (!file) throw new Broken(`the file ${given} is not there.`, where);
    this.files.set(path, file.bytes);
    return file;
  }

  private omit(entry: SourceDocument, message: string): [] {
    this.omitted.push({ where: entry.locate([]), message });
    return [];
  }
}
