import { setTimeout as sleep } from 'node:timers/promises';
import { objectsIn } from '../../../lib/synth/model';
import { installSurroundings, type Example } from './examples';
import { hasCondition, Mirror } from './mirror';
import { Nodes } from './nodes';
import { Operators } from './operators';
import type { ApiServer } from './api-server';

const WORKLOADS = ['DaemonSet', 'Deployment', 'StatefulSet'];

function isWhole({ metadata, spec, status }) {
  const wanted = spec.replicas ?? status.desiredNumberScheduled;
  const available = status.availableReplicas ?? status.numberAvailable ?? 0;
  return status.observedGeneration === metadata.generation && available === wanted;
}

/** A real control plane with empty nodes, which stand-ins play. */
export class StandInCluster {
  private readonly mirror: Mirror;
  nodes!: Nodes;
  private running = true;
  private acting: Promise<unknown> = Promise.resolve();

  private constructor(readonly server: ApiServer) {
    this.mirror = new Mirror(server);
  }

  /** Runs a test on an empty cluster, and stops the stand-ins whatever happens. */
  static async run(server: ApiServer, example: Example, test: (cluster: StandInCluster) => Promise<void>) {
    const cluster = new StandInCluster(server);
    try {
      await cluster.start(example);
      // A stand-in that fails would otherwise show only as a timeout.
      await Promise.race([test(cluster), cluster.acting]);
    } finally {
      cluster.running = false;
      cluster.mirror.stop();
      await cluster.acting.catch(() => undefined);
    }
  }

  private async start(example: Example) {
    const { server, mirror } = this;
    await server.start();
    installSurroundings(server, example.plan, objectsIn(example.plan.releases));
    server.startControllers();
    for (const kind of WORKLOADS) mirror.follow('apps/v1', kind);
    const nodes = (this.nodes = new Nodes(mirror, example));
    const operators = new Operators(mirror, example.plan);
    await nodes.register();
    this.acting = (async () => {
      for (; this.running; await sleep(100)) {
        await Promise.all([nodes.act(operators.cniChartIsReady), operators.act(nodes.hasNetwork)]);
      }
    })();
  }

  /** The workloads that lack a pod, once none does or the time is up. apply.sh lets one pod pass, and this does not. */
  async shortWorkloads(patience: number) {
    const short = () => WORKLOADS.flatMap((kind) => this.mirror.all(kind)).filter((one) => !isWhole(one));
    for (const end = Date.now() + patience; short().length > 0 && Date.now() < end;) await sleep(200);
    return short().map(({ kind, metadata }) => `${kind} ${metadata.namespace}/${metadata.name}`);
  }

  /** What a failing test shows. */
  get stuckPods() {
    return this.mirror
      .all('Pod')
      .filter((pod) => pod.status.phase !== 'Succeeded' && !hasCondition(pod, 'Ready'))
      .map((pod) => `${pod.metadata.namespace}/${pod.metadata.name}: ${this.nodes.obstacleTo(pod)}`);
  }

  get nodeCount() {
    return this.mirror.all('Node').length;
  }
}
