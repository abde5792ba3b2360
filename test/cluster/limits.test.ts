import { checkObjects } from '../../lib/review/checks';
import type { KubeObject } from '../../lib/kube/object';
import { applying } from '../checks/cases/applying';
import { crd, namespace } from '../checks/fixtures';
import { KUBE_VERSION } from './support/binaries';
import { useApiServer } from './support/server';

const server = useApiServer();
const apply = (object: KubeObject) => server.kubectl(['apply', '--server-side', '-f', '-'], JSON.stringify(object));

beforeAll(() => {
  for (const object of [namespace({}), crd({ 'x-kubernetes-preserve-unknown-fields': true })]) apply(object);
  server.awaitCrds();
});

test.each([
  ['repeated-key', /duplicate entries/],
  ['too-large', /too (long|large)/i],
])(
  '%s refuses just what server-side apply does',
  (id, refusal) => {
    const { fails, passes } = applying[id];
    const served = [...fails.map(([objects]) => objects), ...passes].flat().filter(({ kind }) => kind !== 'Thing');
    for (const [index, given] of served.entries()) {
      const object = { ...given, metadata: { ...given.metadata, name: `${id}-${index}` } };
      const isFound = checkObjects([object], { kubeVersion: KUBE_VERSION }).some(({ rule }) => rule === id);
      const { status, stderr } = apply(object);
      expect({ index, status, stderr: stderr.slice(-500) }).toMatchObject(
        isFound ? { index, status: 1, stderr: expect.stringMatching(refusal) } : { index, status: 0 },
      );
    }
  },
  120_000,
);
