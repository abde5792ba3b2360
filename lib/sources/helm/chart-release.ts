import { isDeepStrictEqual } from 'node:util';
import { ApiObject } from 'cdk8s';
import type { Construct } from 'constructs';
import type * as z from 'zod';
import { Component, type ObjectOf } from '../../core/component';
import { declarePublic } from '../../core/public-data';
import { Release } from '../../core/release';
import { FIRST_INSTALL } from '../../kube/gitops-annotations';
import { deepCopy } from '../../kube/json';
import type { Manifest } from '../../kube/manifest';
import { groupOf, typeOf, type KubeObject } from '../../kube/object';
import { CRD } from '../../kube/well-known';
import { addObjects, editable, omitting } from '../files/objects';
import { apisDefinedBy, servedApis } from './apis';
import type { ChartConfig } from './chart-props';
import { annotated } from './hook-objects';
import { dependenceOnInstall, missingInstalled } from './installed';
import { releaseNameProblems } from './release-name';
import type { RenderedObject, Rendering, Request } from './rendering';
import { splitIntoSteps, type Split } from './steps';
import { unstableProblems, withoutDerived } from './unstable';

/** @param slot Tells a second rendering of one construct from its first. */
export type Renderer<Config> = (request: Request, config: Config, where: string, slot: string) => Rendering;

/** A chart's objects as a release, with its hooks as steps. A subclass says how the templates are run. */
export abstract class ChartRelease<Config extends ChartConfig> extends Component<Config> {
  private readonly request: Request;
  private readonly rendering: Rendering;
  private readonly split: Split;
  private readonly steps: Release[] = [];

  protected constructor(
    scope: Construct,
    id: string,
    schema: z.ZodType<Config>,
    props: unknown,
    private readonly renderer: Renderer<Config>,
  ) {
    super(scope, id, schema, props);
    const { namespace, privileged, provides, requires, conflicts, installed } = this.config;
    const { path } = this.node;
    this.declare({ provides, requires, conflicts, namespaces: [{ name: namespace, privileged }] });
    this.declare({ defaultNamespace: namespace });

    this.request = this.firstRequest();
    this.rendering = renderer(this.request, this.config, path, path);
    const { objects, differing } = this.selected();
    const dependence = dependenceOnInstall(objects, { ...this.rendering.contrast, objects: differing });
    if (dependence && installed === undefined) throw missingInstalled(path, dependence);
    this.split = splitIntoSteps(objects, { installed, hasPreHooks: this.rendering.hasPreHooks, where: path });

    const marks = dependence && !installed ? FIRST_INSTALL : undefined;
    this.add(this, this.split.main, marks);
    for (const { id: name, hook, objects: ofStep } of this.split.steps) {
      const step = new Release(this, name, { hook });
      step.declare({ holdsHooks: true, completesRelease: hook.phase === 'post-upgrade' });
      this.add(step, ofStep, marks);
      this.steps.push(step);
    }
    declarePublic(this, this.rendering.publicSecrets);
    this.declareUnwritten();
    this.node.addValidation({ validate: () => this.lateApis() });
  }

  /** One of the chart's objects, be it in a step, to edit or patch. */
  override object<Kind extends string>(kind: Kind, name: string, namespace?: string): ObjectOf<Kind>;
  override object(kind: string, name: string, namespace?: string): Manifest<KubeObject> {
    const isIt = (child: Construct): boolean =>
      ApiObject.isApiObject(child) && child.kind === kind && child.name === name;
    const step = this.steps.find(({ node }) => node.findAll().some(isIt));
    return editable(step ? step.object(kind, name, namespace) : super.object(kind, name, namespace));
  }

  override deleteHooks(): KubeObject[] {
    return deepCopy([...this.split.deleteHooks]);
  }

  private firstRequest(): Request {
    const { namespace, values, installed, lookups, existingSecrets, releaseName = this.releaseName } = this.config;
    this.refuse(releaseNameProblems(releaseName));
    // A vendor's suffix stays, since charts tell EKS and GKE by it.
    const kubeVersion = `${this.cluster.version.toString()}${/[-+].*/.exec(this.cluster.facts.version ?? '')?.[0] ?? ''}`;
    return deepCopy({
      releaseName,
      namespace,
      values,
      kubeVersion,
      apis: this.apis(),
      installed,
      lookups,
      existingSecrets,
    });
  }

  private apis(): string[] {
    return [...servedApis(this), ...this.config.apiVersions];
  }

  /** What the program has not left out, of the objects and of those in which an upgrade differs from an install. */
  private selected(): { objects: RenderedObject[]; differing: RenderedObject[] } {
    const { omit, existingSecrets, installed } = this.config;
    const { objects, contrast } = this.rendering;
    const kept = new Set(omitting([...objects, ...contrast.objects], omit, this.node.path));
    const own = objects.filter((object) => kept.has(object));
    return {
      objects: existingSecrets.length > 0 ? own.map((object) => withoutDerived(object, installed)) : own,
      differing: contrast.objects.filter((object) => kept.has(object)),
    };
  }

  private add(release: Release, objects: readonly RenderedObject[], marks?: typeof FIRST_INSTALL): void {
    const marked = objects.map((one) => (marks && typeOf(one.json) !== CRD ? annotated(one, marks) : one));
    addObjects(release, marked).forEach((manifest, index) => {
      const { template = '', isUnstable } = objects[index] ?? {};
      const validate = (): string[] =>
        this.node.findAll().includes(manifest)
          ? unstableProblems(manifest.toJson(), template, this.rendering.secretKeys)
          : [];
      if (isUnstable) this.node.addValidation({ validate });
    });
  }

  /** What is in the cluster though no file holds it, and the values that reach no file. */
  private declareUnwritten(): void {
    const { namespace, createsSecrets, existingSecrets, silence } = this.config;
    const { fromInstall } = this.split;
    const unread = silence.includes('values') ? [] : this.rendering.unknownValues;
    this.declare({
      creates: [
        ...[...createsSecrets, ...existingSecrets].map((name) => ({ kind: 'Secret', name, namespace })),
        ...fromInstall.map(({ kind, metadata }) => ({ kind, name: metadata.name, namespace: metadata.namespace })),
      ],
      serves: fromInstall.flatMap(apisDefinedBy).map((api) => groupOf({ apiVersion: api })),
      warnings: unread.map((problem) => ({ where: this.node.path, ...problem, rule: 'unused-value' as const })),
    });
  }

  /** A release that was created after this one may serve an API that the chart would have used. */
  private lateApis(): string[] {
    const unserved = this.rendering.askedApis.filter((api) => !this.request.apis.includes(api));
    const apis = unserved.length > 0 ? this.apis() : [];
    const late = unserved.filter((api) => apis.includes(api));
    if (late.length === 0) return [];
    const { path } = this.node;
    const request = { ...this.request, apis: [...this.request.apis, ...late] };
    const { objects } = this.renderer(request, this.config, path, `${path} late`);
    if (isDeepStrictEqual(objects, this.rendering.objects)) return [];
    return [
      `was rendered for a cluster without ${late.join(', ')}, which a later release serves. Create that release first, or list it in apiVersions.`,
    ];
  }
}
