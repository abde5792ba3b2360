import type { Construct } from 'constructs';
import { Component } from '../../core/component';
import { deliveryName, type ArgoCdDelivery } from '../../core/delivery-props';
import { DATA_KINDS } from '../../kube/data-kinds';
import { unlessEmpty, type JsonMap } from '../../kube/json';
import { custom, type Custom } from '../../kube/kinds';
import type { Manifest } from '../../kube/manifest';
import { toYaml } from '../../yaml/write';
import { APPLICATION_TYPE, destinationOf, syncPolicy } from '../../synth/delivery/application';
import { helmChartProblems, helmChartProps, type HelmChartConfig, type HelmChartProps } from './helm-chart-props';
import { releaseNameProblems } from './release-name';

export type { HelmChartProps };

const BRAND = Symbol.for('cdk8s-groundwork.HelmChart');
const OCI = 'oci://';

/** A Helm chart as a release: an Argo CD Application if that is the cluster's tool, or else a Flux HelmRelease. */
export class HelmChart extends Component<HelmChartConfig> {
  /** `instanceof` cannot tell: every Chart passes it. */
  static isHelmChart(value: unknown): value is HelmChart {
    return typeof value === 'object' && value !== null && BRAND in value;
  }

  /** The HelmRelease or the Application. */
  readonly installer: Manifest<Custom<JsonMap>>;
  /** Flux's HelmRepository or GitRepository. Argo CD needs none. */
  readonly source?: Manifest<Custom<JsonMap>>;

  constructor(scope: Construct, id: string, props: HelmChartProps) {
    super(scope, id, helmChartProps, props);
    Object.defineProperty(this, BRAND, { value: true });
    const {
      repository,
      git,
      secret,
      namespace,
      privileged,
      createsNamespaces,
      releaseName = this.releaseName,
    } = this.config;
    this.refuse([...releaseNameProblems(releaseName), ...helmChartProblems(this.config)]);
    if (!git && repository.endsWith('.git'))
      this.warn(
        'git',
        "is missing, though the repository looks like Git's. Say whether the version is a tag, a branch or a commit.",
      );
    this.declare({
      installsChart: true,
      provides: this.config.provides,
      requires: this.config.requires,
      conflicts: this.config.conflicts,
      namespaces: [{ name: namespace, privileged }],
    });
    for (const name of createsNamespaces) this.declare({ creates: [{ kind: 'Namespace', name }] });

    const { delivery } = this.cluster.facts;
    if (delivery.tool === 'argo-cd') {
      if (secret) this.warn('secret', "has no effect under Argo CD. Add the repository's login to Argo CD's settings.");
      this.installer = this.application(releaseName, delivery);
      return;
    }
    if (delivery.tool === 'kubectl') this.declare({ requires: ['flux'] });
    this.source = this.chartSource(releaseName);
    this.installer = this.helmRelease(releaseName);
  }

  private chartSource(name: string): Manifest<Custom<JsonMap>> {
    const { repository: url, version, git, secret, namespace } = this.config;
    const type = { apiVersion: 'source.toolkit.fluxcd.io/v1', kind: git ? 'GitRepository' : 'HelmRepository' };
    const place = git ? { ref: { [git]: version } } : { type: url.startsWith(OCI) ? 'oci' : undefined };
    const interval = git === 'branch' ? '10m' : '1h';
    return custom<JsonMap>(
      this,
      type,
      { name, namespace },
      { url, ...place, secretRef: secret && { name: secret }, interval },
    );
  }

  private helmRelease(name: string): Manifest<Custom<JsonMap>> {
    const { chart, version, git, namespace, values, timeout } = this.config;
    // In Git, a chart can change while the version in its Chart.yaml stays.
    const choice = git ? { reconcileStrategy: 'Revision' } : { version };
    const action = { crds: 'CreateReplace', remediation: { retries: 3 } };
    return custom<JsonMap>(
      this,
      { apiVersion: 'helm.toolkit.fluxcd.io/v2', kind: 'HelmRelease' },
      { name, namespace },
      {
        chart: { spec: { chart, ...choice, sourceRef: { kind: this.source?.kind, name } } },
        releaseName: name,
        interval: '10m',
        timeout,
        install: action,
        upgrade: action,
        postRenderers: [{ kustomize: { patches: [keepData()] } }],
        values: unlessEmpty(values),
      },
    );
  }

  /** Argo CD cannot be told to keep what holds a chart's data, so it neither prunes nor cascades here. */
  private application(releaseName: string, argo: ArgoCdDelivery): Manifest<Custom<JsonMap>> {
    const { repository, chart, version, git, namespace, values } = this.config;
    const metadata = { name: deliveryName(this.cluster, this.releaseName), namespace: argo.namespace };
    return custom<JsonMap>(this, APPLICATION_TYPE, metadata, {
      project: argo.project,
      source: {
        repoURL: repository.replace(OCI, ''),
        [git ? 'path' : 'chart']: chart,
        targetRevision: version,
        // As text, since a merge patch would drop the nulls with which Helm removes a default.
        helm: { releaseName, values: unlessEmpty(values) && toYaml(values) },
      },
      destination: destinationOf(argo, namespace),
      syncPolicy: syncPolicy(false),
    });
  }
}

/** A patch that makes Helm leave in place what holds data. With a target, the patch's own kind and name are ignored. */
function keepData(): JsonMap {
  const metadata = { name: 'any', annotations: { 'helm.sh/resource-policy': 'keep' } };
  return { target: { kind: `(${DATA_KINDS.join('|')})` }, patch: toYaml({ apiVersion: 'v1', kind: 'Any', metadata }) };
}
