import { defineVersions } from '../../lib/core/versions';

const versions = defineVersions({
  '2.4.1': { images: {}, features: [], serves: '2.4.0 - 2.4.6' },
  '2.5.0': { images: {}, features: ['lease'] },
});
const warningsFor = (tag: string, choice: object | string = { tag }) =>
  versions.unservedTag('2.4.1', { reference: `example.org/echo:${tag}`, choice });

describe('an image tag', () => {
  test.each(['v2.4.1', '2.4.6', 'v2.4.3-arm', 'latest', `v2.4.0@sha256:${'0'.repeat(64)}`])('%s passes', (tag) => {
    expect(warningsFor(tag)).toEqual([]);
  });

  test('of another version points to that version', () => {
    expect(warningsFor('v2.5.0')).toEqual([
      { setting: 'image.tag', message: expect.stringMatching(/^v2\.5\.0 .* 2\.4\.1.*Set version to 2\.5\.0,/) },
    ]);
  });

  test('that no version serves lists them all', () => {
    expect(warningsFor('v2.4.7')[0]?.message).toContain('Set version to 2.4.1 or 2.5.0');
  });

  test('is blamed on the setting that gave it', () => {
    expect(warningsFor('v2.5.0', 'example.org/echo:v2.5.0')[0]?.setting).toBe('image');
    expect(warningsFor('v2.5.0', {})[0]?.setting).toBe('cluster.images.overrides');
  });
});
