/**
 * Most of a small synthesis is loading code and schemas, and running code for the first time. A run that waits for a
 * change does that ahead, on a cluster that is thrown away. None of the user's code or files has a part in it.
 */
import { setImmediate } from 'node:timers/promises';
import type { Construct } from 'constructs';
import * as catalogue from '../../catalogue';
import { Cluster } from '../../core/cluster';
import type { ClusterProps } from '../../core/cluster-props';
import { Release } from '../../core/release';
import { GroundworkError } from '../../kube/errors';
import { deployment } from '../../kube/workload';
import { App } from '../../output/app';
import { layOut } from '../../output/layout';
import { runPipeline } from '../../synth/pipeline';
import { esbuild } from '../loader/compiler';

const ROUNDS = 2;

/** Enough for a component that needs no props to be built. */
const FACTS: ClusterProps = {
  distribution: 'kubeadm',
  apiServer: 'https://192.0.2.10:6443',
  controlPlane: ['192.0.2.11'],
  network: { pods: '10.244.0.0/16', services: '10.96.0.0/16' },
};

const components = new Map<string, unknown>(Object.entries(catalogue));

/** The names of the built-in components in an app. They are all that the next run learns of this one. */
export function componentsIn(app: Construct): string[] {
  const classes = new Set<unknown>(app.node.findAll().map(({ constructor }) => constructor));
  return [...components].flatMap(([name, component]) => (classes.has(component) ? name : []));
}

/** It breaks off when `start` settles. */
export async function rehearse(names: readonly string[], start: Promise<unknown>): Promise<void> {
  let isDue = false;
  void start.then(() => (isDue = true));
  // Its process takes longer to start than a file takes to compile.
  await esbuild().transform('', { loader: 'ts' });
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of ['', ...names]) {
      await setImmediate();
      if (isDue) return;
      synthesizeSample(components.get(name));
    }
  }
}

function synthesizeSample(component: unknown): void {
  const cluster = new Cluster(new App(), 'rehearsal', FACTS);
  const pod = { containers: [{ name: 'main', image: 'example.org/main:1' }] };
  deployment(new Release(cluster, 'pods'), { name: 'a', namespace: 'a' }, { selector: { app: 'a' }, pod });
  try {
    if (typeof component === 'function') Reflect.construct(component, [cluster, 'component', {}]);
    const { plan, check } = runPipeline(cluster);
    check();
    layOut(plan, 'object');
  } catch (error) {
    // It needs props, or the project's schemas are broken, which the real run will say.
    if (!GroundworkError.is(error)) throw error;
  }
}
