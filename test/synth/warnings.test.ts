import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Kruise, suppressRule } from 'cdk8s-groundwork';
import { findingsOf, testCluster } from 'cdk8s-groundwork/testing';
import { planCluster } from '../../lib/synth/pipeline';
import { groundwork, tempProject } from '../support/cli';

const doubtful = () => new Kruise(testCluster(), 'kruise', { image: { tag: 'v1.0.0' } });

test('what a component warns of is a finding about its release', () => {
  expect(findingsOf(doubtful())).toMatchObject([
    { rule: 'doubtful-setting', severity: 'warning', object: { kind: 'Release', metadata: { name: 'kruise' } } },
  ]);
});

test('it can be suppressed as a whole, or for its setting alone', () => {
  const [{ setting }] = planCluster(doubtful().cluster).warnings;
  const left = (id: string) => {
    const kruise = doubtful();
    suppressRule(kruise, id, 'We build that tag ourselves.');
    return [findingsOf(kruise).length, planCluster(kruise.cluster).warnings.length];
  };
  expect(left('doubtful-setting')).toEqual([0, 0]);
  expect(left(`doubtful-setting:${setting}`)).toEqual([0, 0]);
  expect(left('doubtful-setting:replicas')).toEqual([1, 1]);
  expect(() => left('doubtful-settings')).toThrow('Did you mean "doubtful-setting"?');
});

test('synth --strict fails on a warning, and writes nothing', () => {
  const cwd = tempProject({
    'main.ts': `import { App, Cluster, Kruise } from 'cdk8s-groundwork';
      const app = new App();
      new Kruise(new Cluster(app, 'prod'), 'kruise', { image: { tag: 'v1.0.0' } });
      app.synth();`,
  });
  const strict = groundwork(['synth', '--strict'], { cwd });
  expect(strict).toMatchObject({ status: 1, stderr: expect.stringMatching(/\[doubtful-setting\]\n.*1 warning/) });
  expect(existsSync(join(cwd, 'dist'))).toBe(false);
  expect(groundwork(['synth'], { cwd }).status).toBe(0);
});
