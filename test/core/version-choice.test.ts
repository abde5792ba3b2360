import { App, Cluster, Kruise, readKruiseValues, type KruiseProps } from 'cdk8s-groundwork';
import { findingsOf, testCluster } from 'cdk8s-groundwork/testing';
import { defineVersions, listVersions, versionInUse } from '../../lib/core/versions';
import { tempFolder } from '../support/cli';

function printedBy(props: KruiseProps): string {
  const write = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  try {
    const app = new App({ outdir: tempFolder() });
    new Kruise(new Cluster(app, 'prod'), 'kruise', props);
    app.synth();
    return write.mock.calls.map(([text]) => String(text)).join('');
  } finally {
    write.mockRestore();
  }
}

test('a version that is left out draws a warning that names the newest, but is no finding', () => {
  expect(printedBy({})).toMatch(/^warning: prod\/kruise: version: .*version: '1\.7\.3'.*newest is 1\.8\.3/m);
  expect(printedBy({ version: '1.7.3' })).not.toContain('warning');
  expect(findingsOf(new Kruise(testCluster(), 'kruise').cluster)).toEqual([]);
});

test('a version that we lack stops with the lines that render its chart', () => {
  const lines = /Use 1\.7\.3.*\n.*groundwork vendor https:\S+ kruise --version 1\.9\.0\n.*new RenderedChart\(/;
  expect(() => new Kruise(testCluster(), 'kruise', { version: '1.9.0' as never })).toThrow(lines);
  expect(() => readKruiseValues({}, { chartVersion: 'v1.9.0' })).toThrow(lines);
});

test.each([
  ['v1.8.3', /Did you mean "1\.8\.3"\?$/],
  ['1.9.0; rm -r .', /is not supported\. Use [^\n]*$/],
  [1.8, /1\.8 is not supported\. Use [^\n]*$/],
])('%j gets no such lines', (version, message) => {
  expect(() => new Kruise(testCluster(), 'kruise', { version: version as never })).toThrow(message);
});

test('a component tells which versions it could move to', () => {
  const kruise = new Kruise(testCluster(), 'kruise');
  expect(versionInUse(kruise)).toEqual({ version: '1.7.3', newestPatch: '1.7.5', newest: '1.8.3' });
  expect(versionInUse(kruise.cluster)).toBeUndefined();
});

test('a patch keeps the features of the row above it, and a row with features starts afresh', () => {
  const versions = defineVersions({
    '1.0.0': { images: {}, features: ['a'] },
    '1.0.1': { images: {}, adds: ['b'] },
    '1.0.2': { images: {} },
    '1.0.3': { images: {}, drops: ['a'] },
    '2.0.0': { images: {}, features: ['a'] },
  });
  expect(listVersions(versions.having('a'))).toBe('1.0.0 - 1.0.2 or 2.0.0');
  expect(listVersions(versions.having('b'))).toBe('1.0.1 - 1.0.3');
});
