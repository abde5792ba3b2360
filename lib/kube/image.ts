/** A container image: where it is, and which one. */
export interface Image {
  /** Registry and path: `quay.io/cilium/cilium`. */
  readonly repository: string;
  readonly tag?: string;
  /** `sha256:` and the hash. */
  readonly digest?: string;
}

const LABEL = '[a-zA-Z0-9](?:[a-zA-Z0-9-]*[a-zA-Z0-9])?';
const REGISTRY = String.raw`(?:${LABEL}(?:\.${LABEL})*|\[[a-fA-F0-9:]+\])(?::\d+)?`;
const SEGMENT = '[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*';
const REFERENCE = new RegExp(
  String.raw`^((?:${REGISTRY}/)?${SEGMENT}(?:/${SEGMENT})*)(?::(\w[\w.-]{0,127}))?(?:@(sha256:[a-f0-9]{64}|sha512:[a-f0-9]{128}))?$`,
);

/** Splits `repository[:tag][@digest]`; nothing if no container runtime would accept it. */
export function parseImage(reference: string): Image | undefined {
  const [, repository, tag, digest] = REFERENCE.exec(reference) ?? [];
  return repository === undefined ? undefined : { repository, tag, digest };
}

export function formatImage({ repository, tag, digest }: Image): string {
  return `${repository}${tag ? `:${tag}` : ''}${digest ? `@${digest}` : ''}`;
}

/** An image with some parts replaced. A digest belongs to its tag, so a new tag drops it. */
export function overrideImage(image: Image, change: Partial<Image> = {}): Image {
  const retagged = change.tag !== undefined && change.tag !== image.tag;
  return {
    repository: change.repository ?? image.repository,
    tag: change.tag ?? image.tag,
    digest: change.digest ?? (retagged ? undefined : image.digest),
  };
}

const WITHDRAWN: readonly (readonly [prefix: string, replacement: string])[] = [
  ['gcr.io/kubebuilder/kube-rbac-proxy', 'quay.io/brancz/kube-rbac-proxy'],
  ['gcr.io/google-containers', 'registry.k8s.io'],
  ['gcr.io/google_containers', 'registry.k8s.io'],
  ['k8s.gcr.io', 'registry.k8s.io'],
];

/** Where a repository that is withdrawn has moved to; nothing for any other. */
export function replacementFor(repository: string): string | undefined {
  const moved = WITHDRAWN.find(([prefix]) => `${repository}/`.startsWith(`${prefix}/`));
  return moved && moved[1] + repository.slice(moved[0].length);
}

/** A repository with the parts that a container runtime assumes: `nginx` is `docker.io/library/nginx`. */
export function fullRepository(repository: string): string {
  const full = namesRegistry(repository)
    ? repository.replace(/^index\.docker\.io\//, 'docker.io/')
    : `docker.io/${repository}`;
  return full.replace(/^docker\.io\/(?=[^/]+$)/, 'docker.io/library/');
}

/** Whether the first part of a reference is a host, and not an account on Docker Hub. */
export function namesRegistry(reference: string): boolean {
  return /^(localhost|[^/]*[.:][^/]*)\//.test(reference);
}
