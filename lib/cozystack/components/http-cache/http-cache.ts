import type { Construct } from 'constructs';
import { imageFor, textAt, when, type Image, type Labels, type Manifest, type SettingProblem } from '../../../kit';
import { commaList } from '../../../kit/values';
import type { Deployment, Service } from '../../../kube/k8s';
import { Application } from '../../application';
import { workloadMonitor } from '../../application-objects';
import { cozystackImages } from '../../images';
import { resourcesOf } from '../../presets';
import { caches } from './caches';
import { httpCacheProps, type HttpCacheConfig, type HttpCacheProps } from './props';
import { proxies } from './proxies';
import { cacheMebibytes, cacheName, cacheNames, instanceLabel, proxyName, type Settings } from './settings';

const HAPROXY: Image = { repository: 'haproxy', tag: 'latest' };

/** HAProxy, which spreads requests by URL over a row of nginx caches in front of some origins. */
export class HttpCache extends Application<HttpCacheConfig> {
  /** Where clients connect, on port 80. */
  readonly service: Manifest<Service>;
  readonly haproxy: Manifest<Deployment>;
  /** One Deployment for each cache. */
  readonly caches: readonly Manifest<Deployment>[];

  constructor(scope: Construct, id: string, props: HttpCacheProps) {
    super(scope, id, httpCacheProps, props);
    this.refuse(this.problems());
    this.warnOfNodePorts();
    const { name, namespace, config } = this;
    const front = proxies(this, this.settingsOf('haproxy', HAPROXY));
    this.service = front.service;
    this.haproxy = front.deployment;
    this.caches = caches(this, this.settingsOf('nginx', cozystackImages.nginxCache));

    const monitor = (name: string, selector: Labels, replicas?: number): Manifest =>
      workloadMonitor(
        this,
        { name, namespace },
        { kind: 'http-cache', type: 'http-cache', selector, replicas, minReplicas: 1 },
      );
    monitor(name, instanceLabel(name));
    monitor(proxyName(name), { app: proxyName(name) }, config.haproxy.replicas);
    monitor(`${name}-nginx`, { app: cacheName(name) }, config.nginx.replicas);
  }

  private settingsOf(part: 'haproxy' | 'nginx', pin: Image): Settings {
    const { name, namespace, config, tenancy } = this;
    const resources = resourcesOf(config[part], tenancy.clusterValues);
    return { name, namespace, config, resources, image: imageFor(this, pin, config[part].image) };
  }

  private problems(): SettingProblem[] {
    const { name, config } = this;
    const longest = cacheNames(name, config).at(-1) ?? cacheName(name);
    return [
      ...when(longest.length > 63, {
        setting: '',
        message: `"${name}" gives the name ${longest}, which has more than 63 characters. Shorten it.`,
      }),
      ...when(cacheMebibytes(config.size) === 0n, {
        setting: 'size',
        message: `${config.size} leaves less than 1Mi for the cache. Give a size with a unit, such as "10Gi".`,
      }),
    ];
  }

  private warnOfNodePorts(): void {
    const { external, nodePorts } = this.config;
    const enabled = commaList(textAt(this.tenancy.clusterValues, 'bundle-enable') ?? '');
    const robotLb = ['robotlb', 'hetzner-robotlb'].find((name) => enabled.includes(name));
    if (nodePorts && !external)
      this.warn('nodePorts', 'has no effect without a load balancer. Set "external", or remove it.');
    if (robotLb && external && !nodePorts) {
      const fix = 'Set the prop "nodePorts: true", which opens a port on every node.';
      this.warn('external', `gets no node ports, as in the chart, but ${robotLb} needs them. ${fix}`);
    }
  }
}
