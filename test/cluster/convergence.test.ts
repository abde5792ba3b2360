/** Every example, from empty nodes, under the real scheduler and controllers. See docs/contributing/delivery.md. */
import { App, Cluster, Release } from '../../lib';
import { daemonSet } from '../../lib/kube/workload';
import { planCluster } from '../../lib/synth/pipeline';
import { startApply } from './support/delivery';
import { loadExamples, reachOf, repositoryOf, type Example } from './support/examples';
import { serverOf } from './support/server';
import { StandInCluster } from './support/stand-in';

/** Far more than any wait takes, even on a busy machine. Only a failing test waits it out. */
const PATIENCE_SECONDS = 300;
const HOUR = 3_600_000;

/** Much of a test is waiting, so a few share the processor. */
const lanes = [0, 1, 2].map(() => Promise.resolve(0));
let queue: Promise<unknown> = Promise.resolve();

async function inTurn(example: Example, test: (cluster: StandInCluster) => Promise<void>) {
  const { done } = await (queue = queue.then(async () => {
    const lane = await Promise.race(lanes.map((busy, index) => busy.then(() => index)));
    const running = StandInCluster.run(serverOf(lane), example, test);
    lanes[lane] = running.catch(() => undefined);
    return { done: running };
  }));
  await done;
}

async function expectApplied(cluster: StandInCluster, example: Example) {
  const { folder } = repositoryOf(example);
  const args = [...reachOf(example).args, '--timeout', `${PATIENCE_SECONDS}s`];
  const { status, stdout, stderr } = await startApply(cluster.server, folder, ...args);
  if (status !== 0) throw new Error([stdout.slice(-1000), stderr.slice(-2000), ...cluster.stuckPods].join('\n'));
  return stdout;
}

/** The example with one more object, in the last release that is applied. */
function changed(example: Example): Example {
  const json = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'the-change', namespace: 'default' } };
  const last = reachOf(example).releases.findLast(({ declared }) => !declared.settings.suspend)!;
  const stages = [...last.stages, { name: 'guarded', objects: [{ json }] }];
  const releases = example.plan.releases.map((release) => (release === last ? { ...last, stages } : release));
  return { ...example, filePer: 'object', plan: { ...example.plan, releases } };
}

describe('from empty nodes', () => {
  const longestFirst = loadExamples().sort((a, b) => b.plan.releases.length - a.plan.releases.length);

  test.concurrent.each(longestFirst)(
    '$title converges, and takes a change with a node down',
    (example) =>
      inTurn(example, async (cluster) => {
        await expectApplied(cluster, example);
        const short = await cluster.shortWorkloads(PATIENCE_SECONDS * 1000);
        expect({ short, pods: short.length > 0 ? cluster.stuckPods : [] }).toEqual({ short: [], pods: [] });

        if (cluster.nodeCount > 1) await cluster.nodes.loseOne();
        expect(await expectApplied(cluster, changed(example))).toContain('configmap/the-change serverside-applied');
      }),
    HOUR,
  );

  function agents(tag: string, maxUnavailable = 1): Example {
    const cluster = new Cluster(new App(), 'prod', { provides: ['cni'] });
    const containers = [{ name: 'main', image: `registry.example.org/agent:${tag}` }];
    daemonSet(
      new Release(cluster, 'agent'),
      { name: 'agent', namespace: 'kube-system' },
      {
        selector: { app: 'agent' },
        updateStrategy: { rollingUpdate: { maxUnavailable } },
        pod: { containers, tolerations: [{ operator: 'Exists' }] },
      },
    );
    return { title: tag, plan: planCluster(cluster), filePer: 'object', existing: [], workers: 2 };
  }

  test.concurrent(
    'with a node down a rollout goes on if it has room, and a broken one stops delivery',
    () =>
      inTurn(agents('1'), async (cluster) => {
        const expectStopped = async (example: Example) =>
          expect(await startApply(cluster.server, repositoryOf(example).folder, '--timeout', '4s')).toMatchObject({
            status: 1,
            stderr: expect.stringContaining('timed out after 4s waiting for daemonsets.apps/agent'),
          });
        await expectApplied(cluster, agents('1'));
        expect(await cluster.shortWorkloads(PATIENCE_SECONDS * 1000)).toEqual([]);
        await expectStopped(agents('crashes'));
        await expectApplied(cluster, agents('1'));
        expect(await cluster.shortWorkloads(PATIENCE_SECONDS * 1000)).toEqual([]);

        await cluster.nodes.loseOne();
        expect(await expectApplied(cluster, agents('2', 2))).toContain('lacks one pod');
        // The dead node uses up the one pod that may be unavailable, so Kubernetes replaces no other.
        await expectStopped(agents('3', 1));
        await expectStopped(agents('crashes', 2));
      }),
    HOUR,
  );
});
