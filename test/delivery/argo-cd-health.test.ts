/** Runs the health checks that synthesis writes, in the Lua version that Argo CD embeds. */
import { spawnSync } from 'node:child_process';
import { ROLLOUTS } from './rollouts';
import { ARGO_CD, filesOf, newCluster } from './support';

const { data } = filesOf(newCluster({ delivery: ARGO_CD })).read('_argo-cd/argocd-cm.patch.yaml');

function toLua(value: unknown): string {
  if (typeof value !== 'object') return JSON.stringify(value);
  const key = (name: string) => (Array.isArray(value) ? '' : `["${name}"] = `);
  return `{ ${Object.entries(value!)
    .map(([name, item]) => key(name) + toLua(item))
    .join(', ')} }`;
}

/** Argo CD opens neither the string nor the math library. */
function healthOf(type: string, object: object) {
  const input = `
    local check = assert(loadstring([==[${data[`resource.customizations.health.${type}`]}]==]))
    setfenv(check, { obj = ${toLua(object)}, ipairs = ipairs, pairs = pairs, table = table })
    local health = check()
    io.write(health.status, "|", health.message or "")`;
  const { stdout, stderr } = spawnSync('lua5.1', ['-'], { input, encoding: 'utf8' });
  expect(stderr).toBe('');
  return stdout;
}

(spawnSync('lua5.1', ['-v']).error ? describe.skip : describe)('the health of', () => {
  const spec = { syncPolicy: { automated: { selfHeal: true } } };
  const state = (sync: string, health: string, phase?: string) => ({
    sync: { status: sync },
    health: { status: health },
    ...(phase && { operationState: { phase, message: 'the reason' } }),
  });
  const invalid = { conditions: [{ type: 'ComparisonError', message: 'the reason' }] };

  test.each([
    ['has no status', {}, 'Progressing'],
    ['has not synced', { status: state('OutOfSync', 'Healthy') }, 'Progressing'],
    ['is syncing', { status: state('OutOfSync', 'Healthy', 'Running') }, 'Progressing'],
    ['waits for its pods', { status: state('Synced', 'Progressing', 'Succeeded') }, 'Progressing'],
    ['is ready', { status: state('Synced', 'Healthy', 'Succeeded') }, 'Healthy'],
    ['found its objects in place', { status: state('Synced', 'Healthy') }, 'Healthy'],
    ['keeps what it may not prune', { status: state('OutOfSync', 'Healthy', 'Succeeded') }, 'Healthy'],
    ['failed to sync', { status: state('OutOfSync', 'Missing', 'Failed') }, 'Degraded|the reason'],
    ['met an error', { status: state('OutOfSync', 'Healthy', 'Error') }, 'Degraded|the reason'],
    ['cannot be built', { status: { ...state('Unknown', 'Healthy'), ...invalid } }, 'Degraded|the reason'],
    ['is in sync again after a revert', { status: state('Synced', 'Healthy', 'Failed') }, 'Healthy'],
    ['has broken pods', { status: state('Synced', 'Degraded', 'Succeeded') }, 'Degraded'],
    ['is suspended', { spec: { syncPolicy: {} }, status: state('OutOfSync', 'Missing') }, 'Healthy'],
  ])('an Application that %s', (_, fields, expected) => {
    expect(healthOf('argoproj.io_Application', { spec, ...fields }).slice(0, expected.length)).toBe(expected);
  });

  test.each(ROLLOUTS)('a workload when $title', ({ object, outcome }) => {
    expect(healthOf(`apps_${object.kind}`, object)).toMatch(outcome === 'stops' ? /^Progressing/ : /^Healthy/);
  });

  test('a Deployment past its deadline, unless a dead node is why', () => {
    const conditions = [{ type: 'Progressing', reason: 'ProgressDeadlineExceeded', message: 'too slow' }];
    const [broken, short] = ['the new pod of two replicas crashes', 'a replica has no node to go to'].map((wanted) => {
      const { object } = ROLLOUTS.find(({ title }) => title === wanted)!;
      return healthOf('apps_Deployment', { ...object, status: { ...object.status, conditions } });
    });
    expect([broken, short]).toEqual(['Degraded|too slow', expect.stringMatching(/^Healthy/)]);
  });
});
