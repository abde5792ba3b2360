import { isDeepStrictEqual } from 'node:util';
import { ApiObject } from 'cdk8s';
import type { Construct } from 'constructs';
import { Component } from '../../core/component';
import { Release } from '../../core/release';
import { addObjects, editable, omitting } from '../files/objects';
import { deepCopy } from '../../kube/json';
import type { Manifest } from '../../kube/manifest';
import { describeObject, type KubeObject } from '../../kube/object';
import { servedApis } from './apis';
import { cachedRendering } from './cache';
import type { RenderedObject } from './output';
import { releaseNameProblems } from './release-name';
import type { Rendering, Request } from './render';
import { renderedChartProps, type RenderedChartConfig, type RenderedChartProps } from './rendered-chart-props';
import { splitIntoSteps, type Split } from './steps';
import { unstableProblems } from './unstable';

/** A Helm chart as plain objects. Your own Helm renders it at synthesis, and its hooks become steps of the release. */
export class RenderedChart extends Component<RenderedChartConfig> {
  private readonly request: Request;
  private readonly rendering: Rendering;
  private readonly split: Split;
  private readonly steps: Release[] = [];

  constructor(scope: Construct, id: string, props: RenderedChartProps) {
    super(scope, id, renderedChartProps, props);
    const { path, namespace, values, omit, privileged, releaseName = this.releaseName } = this.config;
    this.refuse(releaseNameProblems(releaseName));
    this.declare({ provides: this.config.provides, requires: this.config.requires, conflicts: this.config.conflicts });
    this.declare({ defaultNamespace: namespace });
    this.declare({ namespaces: [{ name: namespace, privileged }] });
    for (const name of this.config.createsSecrets) this.declare({ creates: [{ kind: 'Secret', name, namespace }] });

    // A vendor's suffix stays, since charts tell EKS and GKE by it.
    const kubeVersion = `${this.cluster.version.toString()}${/[-+].*/.exec(this.cluster.facts.version ?? '')?.[0] ?? ''}`;
    this.request = { releaseName, namespace, values: deepCopy(values), kubeVersion, apis: this.apis() };
    this.rendering = cachedRendering(path, this.request, this.node.path);
    this.split = splitIntoSteps(omitting(this.rendering.objects, omit, this.node.path));

    this.add(this, this.split.main);
    for (const { id: step, hook, objects: ofStep } of this.split.steps) {
      const release = new Release(this, step, { hook });
      release.declare({ completesRelease: hook.phase === 'post-upgrade' });
      this.add(release, ofStep);
      this.steps.push(release);
    }
    this.warnOfChart();
    this.node.addValidation({ validate: () => this.lateApis() });
  }

  /** One of the chart's objects, be it in a step, to edit or patch. */
  override object(kind: string, name: string, namespace?: string): Manifest<KubeObject> {
    const isIt = (child: Construct): boolean =>
      ApiObject.isApiObject(child) && child.kind === kind && child.name === name;
    const step = this.steps.find(({ node }) => node.findAll().some(isIt));
    return editable(step ? step.object(kind, name, namespace) : super.object(kind, name, namespace));
  }

  override deleteHooks(): KubeObject[] {
    return deepCopy([...this.split.deleteHooks]);
  }

  private apis(): string[] {
    return [...servedApis(this), ...this.config.apiVersions];
  }

  private add(release: Release, objects: readonly RenderedObject[]): void {
    addObjects(release, objects).forEach((manifest, index) => {
      const { template = '', isUnstable } = objects[index] ?? {};
      const validate = (): string[] =>
        this.node.findAll().includes(manifest)
          ? unstableProblems(manifest.toJson(), template, this.rendering.secretKeys)
          : [];
      if (isUnstable) this.node.addValidation({ validate });
    });
  }

  private warnOfChart(): void {
    const { silence } = this.config;
    const { lookups, unknownValues } = this.rendering;
    if (!silence.includes('values')) for (const { setting, message } of unknownValues) this.warn(setting, message);
    if (!silence.includes('lookup') && lookups.length > 0) {
      const message = `the chart uses lookup (${lookups.join(', ')}), which finds nothing without a cluster, so it renders as for an empty one. If that is right, add silence: ['lookup'].`;
      this.warn('', message);
    }
    for (const hook of silence.includes('hooks') ? [] : this.split.upgradeOnly) {
      const message = `${describeObject(hook)} is a hook for upgrades, but runs on a first install too, before the release that it expects. Leave it out with omit, or add silence: ['hooks'] if it can do without.`;
      this.warn('', message);
    }
  }

  /** A release that was created after this one may serve an API that the chart would have used. */
  private lateApis(): string[] {
    const unserved = this.rendering.askedApis.filter((api) => !this.request.apis.includes(api));
    const apis = unserved.length > 0 ? this.apis() : [];
    const late = unserved.filter((api) => apis.includes(api));
    if (late.length === 0) return [];
    const { path } = this.node;
    const request = { ...this.request, apis: [...this.request.apis, ...late] };
    if (
      isDeepStrictEqual(
        cachedRendering(this.config.path, request, path, `${path} late`).objects,
        this.rendering.objects,
      )
    )
      return [];
    return [
      `was rendered for a cluster without ${late.join(', ')}, which a later release serves. Create that release first, or list it in apiVersions.`,
    ];
  }
}
