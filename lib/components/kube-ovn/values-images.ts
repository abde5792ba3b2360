import { show, type Image } from '../../kit';
import { BadValue, type Draft, type Rows } from '../../kit/values';
import { versions } from './versions';

const REGISTRY = 'global.registry.address';
const MAIN = 'global.images.kubeovn';
const NAT = 'global.images.natgateway';

export const imageRows: Rows = {
  [REGISTRY]: { finishes: ['image.repository', 'natGateway.image.repository'] },
  [`${MAIN}.repository`]: { finishes: ['image.repository'] },
  [`${MAIN}.tag`]: 'image.tag',
  [`${NAT}.repository`]: { finishes: ['natGateway.image.repository'] },
  [`${NAT}.tag`]: 'natGateway.image.tag',
  DPDK_IMAGE_TAG: 'dpdk.image.tag',
};

function path(value: unknown): string {
  if (typeof value === 'string' && value !== '') return value;
  throw new BadValue(`must be a part of an image's name, not ${show(value)}.`);
}

export function readImages(draft: Draft): void {
  // The repositories are the same in every version.
  const { images } = versions.newest;
  const registry = draft.read(REGISTRY, path);

  function readRepository(setting: string, key: string, { repository }: Image): void {
    const name = draft.read(key, path);
    const slash = repository.lastIndexOf('/');
    const joined = `${registry ?? repository.slice(0, slash)}/${name ?? repository.slice(slash + 1)}`;
    if (joined !== repository) draft.set(setting, joined, name === undefined ? REGISTRY : key);
  }
  readRepository('image.repository', `${MAIN}.repository`, images.kubeOvn);
  readRepository('natGateway.image.repository', `${NAT}.repository`, images.natGateway);

  const [natTag, mainTag] = [draft.value(`${NAT}.tag`), draft.get('image.tag')];
  if ((natTag === '' || natTag === null) && typeof mainTag === 'string') {
    // A digest belongs to one repository, so only the tag carries over.
    draft.set('natGateway.image.tag', mainTag.replace(/@.*/, ''), `${MAIN}.tag`);
  }
}
