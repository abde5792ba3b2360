/** Which of the sources that objects name is the repository at hand. */
import { posix } from 'node:path';
import { listAt, textAt } from '../../kube/fields';
import { isList, isMap, valueAt } from '../../kube/json';
import { typeOf, type KubeObject } from '../../kube/object';
import { APPLICATION, HELM_RELEASE } from '../../kube/well-known';
import type { Found, Run } from './expansion';
import type { GitAddress, Home, SourceName } from './model';

export const KUSTOMIZATION = 'kustomize.toolkit.fluxcd.io/Kustomization';
export const APPLICATION_SET = 'argoproj.io/ApplicationSet';
export const ARTIFACT_GENERATOR = 'source.extensions.fluxcd.io/ArtifactGenerator';
const DEFAULT_BRANCHES = ['', 'HEAD', 'main', 'master'];

interface Claim extends Omit<Home, 'folder'> {
  readonly path: string;
}

export function sourceNameIn(reference: unknown, from: KubeObject): SourceName {
  const [kind = '', name = '', namespace] = ['kind', 'name', 'namespace'].map((key) => textAt(reference, key));
  return { kind, name, namespace: namespace || from.metadata.namespace || 'flux-system' };
}

export function gitAddressOf({ spec }: KubeObject): GitAddress {
  const revision = ['commit', 'name', 'semver', 'tag', 'branch'].map((key) => textAt(spec, 'ref', key)).find(Boolean);
  return { url: textAt(spec, 'url') ?? '', revision: revision?.replace(/^refs\/heads\//, '') ?? '' };
}

/** The same for every way to write a repository's address. */
function plain(url: string = ''): string {
  return url
    .toLowerCase()
    .replace(/^[a-z+]+:\/\/|\/+$/g, '')
    .replace(/^[^/]*@|\.git$/g, '')
    .replace(/:(\d+\/)?\/?/, '/');
}

/** Whether an address is the work tree. Another branch or a tag of the same repository is not. */
export function isHome({ url, revision }: GitAddress, home: Home | undefined, { options }: Run): boolean {
  if (![home?.url, ...(options.remotes ?? [])].some((own) => own && plain(own) === plain(url))) return false;
  return revision === home?.revision || [revision, home?.revision ?? ''].every((one) => DEFAULT_BRANCHES.includes(one));
}

/**
 * The source that `flux bootstrap` makes, or else the first with the address of a remote. A fork or a mirror has other
 * addresses, so failing both it is the first source of which a folder is asked for that is here.
 */
export function homeOf(found: Found, { repository, start, options }: Run): Home | undefined {
  const claims = found.objects.flatMap(({ json }) => claimsOf(json, found));
  const remotes = (options.remotes ?? []).map(plain);
  const folderOf = ({ source, path }: Claim): string | undefined => {
    const steps = source && source.kind !== 'GitRepository' ? start.split('/') : [];
    const folders = ['.', ...steps.map((_, index) => steps.slice(0, index + 1).join('/'))];
    const inner = posix.join('.', path.replace(/[^/]*[*{[].*/, ''));
    return /^\.\.?(\/?$|\/)/.test(inner)
      ? undefined
      : folders.find((folder) => repository.at(posix.join(folder, inner)));
  };
  const claim =
    claims.find(({ source }) => source?.name === 'flux-system') ??
    claims.find(({ url }) => url && remotes.includes(plain(url))) ??
    claims.find((one) => folderOf(one) !== undefined);
  return claim && { source: claim.source, url: claim.url, revision: claim.revision, folder: folderOf(claim) ?? '.' };
}

function claimsOf(object: KubeObject, found: Found): Claim[] {
  const { spec } = object;
  const ofSource = (reference: unknown, path: string = ''): Claim[] => {
    const source = sourceNameIn(reference, object);
    const given = found.find(`source.toolkit.fluxcd.io/${source.kind}`, source.name, source.namespace);
    const isOther = ['ExternalArtifact', 'HelmRepository', ''].includes(source.kind);
    return isOther ? [] : [{ source, path, ...(given && gitAddressOf(given.json)) }];
  };
  switch (typeOf(object)) {
    case KUSTOMIZATION:
      return ofSource(valueAt(spec, ['sourceRef']), textAt(spec, 'path'));
    case HELM_RELEASE:
      return ofSource(valueAt(spec, ['chart', 'spec', 'sourceRef']), textAt(spec, 'chart', 'spec', 'chart'));
    case ARTIFACT_GENERATOR: {
      const copies = listAt(spec, 'artifacts').flatMap((artifact) => listAt(artifact, 'copy'));
      return listAt(spec, 'sources').flatMap((source) => {
        const prefix = `@${textAt(source, 'alias')}/`;
        const from = copies.map((copy) => textAt(copy, 'from')).find((path) => path?.startsWith(prefix));
        return ofSource(source, from?.slice(prefix.length));
      });
    }
    case APPLICATION:
    case APPLICATION_SET:
      return gitClaimsIn(spec);
    default:
      return [];
  }
}

/** Sources and generators, at any depth. */
function gitClaimsIn(value: unknown): Claim[] {
  const url = textAt(value, 'repoURL');
  if (url === undefined) return isMap(value) || isList(value) ? Object.values(value).flatMap(gitClaimsIn) : [];
  if (textAt(value, 'chart') || url.includes('{{')) return [];
  const revision = textAt(value, 'targetRevision') ?? textAt(value, 'revision') ?? '';
  const holders = [value, ...listAt(value, 'directories'), ...listAt(value, 'files')];
  return holders.map((holder) => ({ url, revision, path: textAt(holder, 'path') ?? '' }));
}
