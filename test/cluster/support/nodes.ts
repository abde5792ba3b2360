/** Plays the kubelets and the node controller. No pod gets an address, so the API server has nothing to dial. */
import { CONTROL_PLANE_LABEL } from '../../../lib/core/distribution';
import { secretMadeBy } from '../../../lib/kube/ecosystem/secret-makers';
import { podNeeds } from '../../../lib/kube/pod-needs';
import { objectsIn } from '../../../lib/synth/model';
import { givenTo } from '../../../lib/synth/order/declared';
import type { Example } from './examples';
import { hasCondition, type Mirror } from './mirror';

const NOT_READY = 'node.kubernetes.io/not-ready';
const UNREACHABLE = 'node.kubernetes.io/unreachable';
const CAPACITY = { cpu: '64', memory: '256Gi', 'ephemeral-storage': '1Ti', 'hugepages-2Mi': '8Gi', pods: '250' };

const condition = (type: string, status: string) => ({
  type,
  status,
  // Long ago, so that no `minReadySeconds` is waited out.
  lastTransitionTime: '2020-01-01T00:00:00Z',
});
const ownerOf = (pod) => pod.metadata.ownerReferences?.[0] ?? {};

export class Nodes {
  private readonly cniDaemons;
  private readonly secretMakers: string[];
  private dead?: string;

  constructor(
    private readonly mirror: Mirror,
    private readonly example: Example,
  ) {
    const { releases } = example.plan;
    const cnis = releases.filter(({ declared }) => declared.provides.includes('cni'));
    this.cniDaemons = objectsIn(cnis).filter(({ kind }) => kind === 'DaemonSet');
    const makers = objectsIn(releases).filter(secretMadeBy);
    this.secretMakers = [...new Set(makers.map(({ kind }) => kind))];
    for (const { apiVersion, kind } of makers) mirror.follow(apiVersion, kind);
    for (const kind of ['Node', 'Pod', 'Secret', 'ConfigMap']) mirror.follow('v1', kind);
  }

  /** The API server gives each new node the `not-ready` taint. */
  async register() {
    const { plan, workers } = this.example;
    const { distribution: traits, controlPlane } = plan.facts;
    const masters = traits?.hasControlPlaneNodes === false ? 0 : controlPlane.length || 3;
    // k3s and RKE2, which give the label a value, leave their servers untainted.
    const isTainted = !traits?.controlPlaneLabelValue && workers > 0;
    await this.mirror.knows('Node');
    for (let index = 0; index < masters + workers; index++) {
      const isMaster = index < masters;
      const name = `${isMaster ? 'control' : 'worker'}-${index}`;
      const labels = {
        'kubernetes.io/hostname': name,
        'kubernetes.io/os': 'linux',
        'kubernetes.io/arch': 'amd64',
        ...(isMaster && { [CONTROL_PLANE_LABEL]: traits?.controlPlaneLabelValue ?? '' }),
      };
      const taints = isMaster && isTainted ? [{ key: CONTROL_PLANE_LABEL, effect: 'NoSchedule' }] : [];
      const status = { capacity: CAPACITY, allocatable: CAPACITY, conditions: [condition('Ready', 'False')] };
      await this.mirror.create({
        apiVersion: 'v1',
        kind: 'Node',
        metadata: { name, labels },
        spec: { taints },
        status,
      });
    }
  }

  /** `cniChartIsReady` stands for a CNI whose pods we cannot see. */
  async act(cniChartIsReady: boolean) {
    const isGiven = cniChartIsReady || givenTo(this.example.plan.facts).has('cni');
    for (const node of this.mirror.all('Node')) {
      const { name } = node.metadata;
      if (name === this.dead || hasCondition(node, 'Ready') || !(isGiven || this.runsCni(name))) continue;
      await this.mirror.patch(node, { spec: { taints: node.spec.taints?.filter(({ key }) => key !== NOT_READY) } });
      await this.mirror.patch(node, { status: { conditions: [condition('Ready', 'True')] } }, '/status');
    }
    await Promise.all(this.mirror.all('Pod').map((pod) => this.tend(pod)));
  }

  get hasNetwork() {
    return this.mirror.all('Node').some((node) => hasCondition(node, 'Ready'));
  }

  /** Why a pod that has a node does not start, if anything holds it. */
  obstacleTo(pod) {
    const { nodeName, hostNetwork, containers } = pod.spec;
    if (!nodeName) return pod.status.conditions?.[0]?.message ?? 'it has no node';
    if (nodeName === this.dead) return 'its node is down';
    if (containers.some(({ image }) => image.endsWith(':crashes'))) return 'it crashes';
    if (!hostNetwork && !hasCondition(this.mirror.get('Node', nodeName), 'Ready')) return 'its node has no network';
    // A kubelet ignores a volume that no container mounts.
    const mounts = [...containers, ...(pod.spec.initContainers ?? [])].flatMap(({ volumeMounts = [] }) => volumeMounts);
    const volumes = pod.spec.volumes?.filter(({ name }) => mounts.some((mount) => mount.name === name));
    // A pod is admitted only with its account and its priority class, and starts without its pull secrets.
    const missing = podNeeds({ ...pod, spec: { ...pod.spec, imagePullSecrets: [], volumes } })
      .filter(({ kind }) => kind === 'Secret' || kind === 'ConfigMap')
      .find(({ kind, name }) => !this.exists(kind, name, pod.metadata.namespace));
    return missing && `there is no ${missing.kind} ${missing.name}`;
  }

  /**
   * Takes down a node for good, of the control plane if it can, and evicts the pods that can move. It spares a node
   * that would take a workload's last pod with it: that is an outage, and should stop delivery.
   */
  async loseOne() {
    const pods = this.mirror.all('Pod').filter((pod) => hasCondition(pod, 'Ready'));
    const podsOn = (node) => pods.filter(({ spec }) => spec.nodeName === node.metadata.name);
    const staysPut = (pod) =>
      ownerOf(pod).kind !== 'ReplicaSet' ||
      pod.spec.tolerations.some(({ key = UNREACHABLE, effect }) => key === UNREACHABLE && effect !== 'NoExecute');
    const hasStandIn = (pod) => {
      const siblings = pods.filter((other) => ownerOf(other).uid === ownerOf(pod).uid);
      return siblings.length > 1 && siblings.filter(({ spec }) => spec.nodeName === pod.spec.nodeName).length === 1;
    };
    const node = this.mirror
      .all('Node')
      .sort((a, b) => a.metadata.name.localeCompare(b.metadata.name))
      .find((one) => podsOn(one).filter(staysPut).every(hasStandIn));
    if (!node) throw new Error('every node holds the only pod of some workload');

    this.dead = node.metadata.name;
    const taints = ['NoSchedule', 'NoExecute'].map((effect) => ({ key: UNREACHABLE, effect }));
    await this.mirror.patch(node, { spec: { taints: [...(node.spec.taints ?? []), ...taints] } });
    await this.mirror.patch(node, { status: { conditions: [condition('Ready', 'Unknown')] } }, '/status');
    for (const pod of podsOn(node)) {
      await this.mirror.patch(pod, { status: { conditions: [condition('Ready', 'False')] } }, '/status');
      if (!staysPut(pod)) await this.mirror.delete(pod);
    }
    return this.dead;
  }

  private async tend(pod) {
    const { nodeName, restartPolicy } = pod.spec;
    if (!nodeName || nodeName === this.dead) return;
    if (pod.metadata.deletionTimestamp) {
      return this.mirror.delete(pod, { gracePeriodSeconds: 0, preconditions: { uid: pod.metadata.uid } });
    }
    if (pod.status.phase !== 'Pending' || this.obstacleTo(pod)) return;
    const status =
      restartPolicy === 'Always'
        ? { phase: 'Running', conditions: [condition('Ready', 'True')] }
        : { phase: 'Succeeded' };
    return this.mirror.patch(pod, { status }, '/status');
  }

  /** Each DaemonSet of the CNI that is on the host network and has a pod on the node runs there. */
  private runsCni(node: string) {
    const isOfCni = ({ metadata, spec }) =>
      spec.hostNetwork &&
      this.cniDaemons.some(
        (set) => set.metadata.namespace === metadata.namespace && set.metadata.name === ownerOf({ metadata }).name,
      );
    const pods = this.mirror.all('Pod').filter((pod) => pod.spec.nodeName === node && isOfCni(pod));
    return pods.length > 0 && pods.every((pod) => hasCondition(pod, 'Ready'));
  }

  private exists(kind: string, name: string, namespace: string) {
    const { existing, plan } = this.example;
    const promised = [
      ...plan.releases.flatMap(({ declared }) => declared.creates),
      ...this.secretMakers.flatMap((maker) => this.mirror.all(maker).map(secretMadeBy)),
      { kind: 'ConfigMap', name: 'kube-root-ca.crt' },
    ];
    return (
      this.mirror.get(kind, name, namespace) !== undefined ||
      existing.includes(`${kind} ${namespace}/${name}`) ||
      promised.some((one) => one.kind === kind && one.name === name && (one.namespace ?? namespace) === namespace)
    );
  }
}
