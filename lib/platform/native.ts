/** The releases that have a construct. Each gets its props from the values that its chart would get. */
import type { Construct } from 'constructs';
import { Cilium, readCiliumValues } from '../components/cilium';
import { KUBE_PRISM } from '../components/common/control-plane';
import { CozyProxy, readCozyProxyValues } from '../components/cozy-proxy';
import { CozystackApi, readCozystackApiValues } from '../components/cozystack-api';
import { CozystackController, readCozystackControllerValues } from '../components/cozystack-controller';
import { EtcdOperator, readEtcdOperatorValues } from '../components/etcd-operator';
import { KubeOvn, readKubeOvnValues } from '../components/kube-ovn';
import { KubeOvnPlunger, readKubeOvnPlungerValues } from '../components/kubeovn-plunger';
import { KubeOvnWebhook, readKubeOvnWebhookValues } from '../components/kubeovn-webhook';
import { LineageControllerWebhook, readLineageControllerWebhookValues } from '../components/lineage-controller-webhook';
import { Linstor, readLinstorValues } from '../components/linstor';
import { LinstorScheduler, readLinstorSchedulerValues } from '../components/linstor-scheduler';
import { ObjectStorageController, readObjectStorageControllerValues } from '../components/objectstorage-controller';
import type { Capability } from '../core/capability';
import type { Cluster } from '../core/cluster';
import type { ClusterProps } from '../core/cluster-props';
import { cozystackImages } from '../core/cozystack-images';
import type { Release } from '../core/release';
import { parseImage } from '../kube/image';
import { isMap, valueAt, type JsonMap } from '../kube/json';
import type { ValuesReader } from '../values/reader';
import type { ChartInput } from './chart-input';
import { ciliumValues, TALOS_FILE } from './distribution';
import { kubeOvnPreset } from './presets';

export interface NativeContext {
  readonly cluster: Cluster;
  readonly input: ChartInput;
  readonly clusterValues: JsonMap;
  /** Whether the platform or the cluster has something. */
  has(capability: Capability): boolean;
  /** Reports something about the release's values. */
  warn(message: string): void;
}

export interface NativeForm<Props extends object, Built extends Release> {
  readonly construct: new (scope: Construct, id: string, props?: Props) => Built;
  readonly read: ValuesReader<Props>;
  /** The layers of values for the reader, where these are more than the HelmRelease's. */
  layers?(context: NativeContext): object[];
  /** Props over those that the reader gives. `stated` has the facts that it has found in the values. */
  adjust?(context: NativeContext, stated: ClusterProps): Props;
}

/** Checks that the parts of a form agree. */
function form<Props extends object, Built extends Release>(parts: NativeForm<Props, Built>): NativeForm<Props, Built> {
  return parts;
}

const ETCD = 'etcd-operator';

export const NATIVE = {
  cilium: form({
    construct: Cilium,
    read: readCiliumValues,
    // The cluster's `network.chained` stands for the package's file for Kube-OVN.
    layers: ({ input }) => [
      { cilium: { ipv6: { enabled: false } } },
      input.valuesFiles?.includes(TALOS_FILE) ? ciliumValues(KUBE_PRISM, true) : {},
      input.values,
    ],
  }),
  kubeovn: form({
    construct: KubeOvn,
    read: readKubeOvnValues,
    layers: ({ input }) => [kubeOvnPreset(), input.values],
    adjust: ({ cluster, input }, { controlPlane = [] }) => {
      const ownImage = [
        ['registry', 'address'],
        ['images', 'kubeovn'],
      ].some((path) => valueAt(input.overrides.global, path) !== undefined);
      return {
        // As a prop, Cozystack's pin would win over the cluster's override of it.
        ...(!ownImage && { image: parseImage(cluster.image(cozystackImages.kubeovn)) }),
        ...(cluster.facts.controlPlane.length === 0 &&
          controlPlane.length > 0 && { central: { addresses: controlPlane } }),
      };
    },
  }),
  'kubeovn-webhook': form({ construct: KubeOvnWebhook, read: readKubeOvnWebhookValues }),
  'kubeovn-plunger': form({ construct: KubeOvnPlunger, read: readKubeOvnPlungerValues }),
  'cozy-proxy': form({ construct: CozyProxy, read: readCozyProxyValues }),
  'cozystack-api': form({
    construct: CozystackApi,
    read: readCozystackApiValues,
    layers: ({ input, clusterValues }) => [{ _cluster: clusterValues }, input.values],
  }),
  'cozystack-controller': form({ construct: CozystackController, read: readCozystackControllerValues }),
  'lineage-controller-webhook': form({ construct: LineageControllerWebhook, read: readLineageControllerWebhookValues }),
  [ETCD]: form({
    construct: EtcdOperator,
    read: readEtcdOperatorValues,
    layers: (context) => {
      const { [ETCD]: values = {}, ...beside } = context.input.values;
      for (const key of Object.keys(beside)) context.warn(`"${key}" has no effect. Move it under "${ETCD}:".`);
      const off = { vpa: { enabled: false } };
      return [
        // The bundle does not tell this chart the cluster's domain.
        { kubernetesClusterDomain: 'cluster.local' },
        context.has('vertical-pod-autoscaler') ? {} : { etcdOperator: off, kubeRbacProxy: off },
        isMap(values) ? values : { [ETCD]: values },
      ];
    },
    adjust: (_, { domain }) => ({ domain }),
  }),
  linstor: form({
    construct: Linstor,
    read: readLinstorValues,
    // The chart asks the cluster for this API.
    layers: (context) => [{ podScrape: { enabled: context.has('victoria-metrics-operator') } }, context.input.values],
  }),
  'linstor-scheduler': form({ construct: LinstorScheduler, read: readLinstorSchedulerValues }),
  'objectstorage-controller': form({ construct: ObjectStorageController, read: readObjectStorageControllerValues }),
};

export type NativeName = keyof typeof NATIVE;
export type NativeRelease<Name extends NativeName> = InstanceType<(typeof NATIVE)[Name]['construct']>;
export type NativeProps<Name extends NativeName> = ReturnType<(typeof NATIVE)[Name]['read']>['props'];

export const NATIVE_NAMES = Object.keys(NATIVE) as NativeName[];

export function hasNativeForm(name: string): name is NativeName {
  return Object.hasOwn(NATIVE, name);
}
