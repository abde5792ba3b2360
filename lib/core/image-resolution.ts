/** What a cluster's image policy makes of an image. It is apart from the policy's schema, so that the checks load no zod. */
import { formatImage, fullRepository, overrideImage, parseImage, type Image } from '../kube/image';
import type { ImageChoice } from './image-props';

/** The parts of a cluster's `images` that say where an image comes from. */
interface ImagePolicy {
  readonly mirrors: Readonly<Record<string, string>>;
  readonly overrides: Readonly<Record<string, Partial<Image>>>;
}

export const ANY_REGISTRY = '*';

/** The image that a cluster pulls for a pin, given the component's own prop. */
export function resolveImage(policy: ImagePolicy, pin: Image, choice?: ImageChoice): Image {
  const whole = typeof choice === 'string' ? parseImage(choice) : undefined;
  if (whole) return mirrored(policy, whole);
  const parts = typeof choice === 'string' ? undefined : choice;
  return mirrored(policy, overrideImage(overrideImage(pin, overrideFor(policy, pin)), parts));
}

/** The reference that a cluster pulls for one in a final object. */
export function resolveReference(policy: ImagePolicy, reference: string): string {
  const image = parseImage(reference);
  return image ? formatImage(resolveImage(policy, image)) : reference;
}

function overrideFor({ overrides }: ImagePolicy, { repository, tag }: Image): Partial<Image> | undefined {
  let general: Partial<Image> | undefined;
  for (const [key, override] of Object.entries(overrides)) {
    const wanted = parseImage(key);
    if (!wanted || fullRepository(wanted.repository) !== fullRepository(repository)) continue;
    if (wanted.tag === undefined) general = override;
    else if (wanted.tag === tag) return override;
  }
  return general;
}

function mirrored({ mirrors }: ImagePolicy, image: Image): Image {
  const sources = Object.keys(mirrors);
  if (sources.length === 0) return image;
  const full = fullRepository(image.repository);
  const longest = (prefixes: string[]): string =>
    prefixes
      .filter((prefix) => `${full}/`.startsWith(`${prefix}/`))
      .reduce((a, b) => (b.length > a.length ? b : a), '');
  const source = longest(sources);
  const target = mirrors[source || ANY_REGISTRY];
  // What is already in a mirror stays there.
  if (target === undefined || target === source || longest(Object.values(mirrors)).length > source.length) return image;
  // Under `*` the registry becomes part of the path, where a port's colon is not allowed.
  const rest = source ? full.slice(source.length) : `/${full.replace(/^[^/]+/, asSegment)}`;
  return { ...image, repository: target + rest };
}

function asSegment(registry: string): string {
  return registry
    .toLowerCase()
    .replace(/[^a-z0-9.-]+/g, '-')
    .replace(/^-+|-+$/g, '');
}
