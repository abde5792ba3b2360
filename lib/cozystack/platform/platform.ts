import type { Construct } from 'constructs';
import { Component, GroundworkError, imageFor, Release, suggest, throwIfAny, type Manifest } from '../../kit';
import type { StatefulSet } from '../../kube/k8s';
import { platformRoots } from '../platform-root';
import type { Tenant } from '../components/tenant';
import { cozystackImages } from '../images';
import { isNeededByModules } from '../module-needs';
import { COZYSTACK_GROUP } from '../system';
import type { Problem } from '../../kube/errors';
import { assetsServer, namespaces, repositories } from './base';
import { buildNative, idOf } from './build-native';
import type { CozystackReleaseName, NativeName, NativeRelease } from './catalogue';
import { chartInputOf } from './chart-input';
import { systemHelmRelease } from './helm-release';
import { platformProps, type CozystackPlatformProps, type PlatformConfig } from './props';
import { errorsIn, warningsIn } from './review';
import { ROOT_AFTER, rootTenant } from './root-tenant';
import { Selection, type Entry } from './selection';
import type { Plan } from './settings';

/**
 * A Cozystack v0.41 installation. It holds the namespaces and chart repositories, and inside it is a release for each
 * one of its bundle: plain objects if that is native, or else a Flux HelmRelease. It requires Flux.
 */
export class CozystackPlatform extends Component<PlatformConfig> {
  /** The tenant that all others are inside. Its fields stand for objects of the output only while it is native. */
  readonly rootTenant: Tenant;
  /** `cozystack-assets`, which serves the charts. */
  readonly assets: Manifest<StatefulSet>;

  private readonly plan: Plan;
  private readonly releases = new Map<CozystackReleaseName, Release>();

  constructor(scope: Construct, id: string, props: CozystackPlatformProps) {
    super(scope, id, platformProps, props, {
      provides: ['cozystack'],
      conflicts: ['cozystack'],
      requires: ['flux'],
      serves: [COZYSTACK_GROUP],
    });
    const selection = new Selection(this.config);
    const plan = (this.plan = { config: this.config, facts: this.cluster.facts, selection });
    this.refuse(errorsIn(plan));
    for (const { setting, message } of warningsIn(plan)) this.warn(setting, message);

    namespaces(this, plan);
    this.assets = assetsServer(this, imageFor(this, cozystackImages.cozystackAssets));
    repositories(this, plan);

    throwIfAny([...selection.installed.values()].flatMap((entry) => this.add(entry)));
    this.rootTenant = rootTenant(this, plan);
    this.rootTenant.declare({ partOf: this.releaseName });
    platformRoots.set(this.cluster, this.rootTenant);

    for (const { name, after } of selection.installed.values()) this.order(this.release(name), after);
    this.order(this.rootTenant, ROOT_AFTER);
  }

  /** An installed release, in either form: to depend on, or to edit with `object()`. */
  release(name: CozystackReleaseName): Release {
    const release = this.releases.get(name);
    if (release) return release;
    const state = this.plan.selection.all.get(name)?.state;
    const why = state ? `It is left out: ${state}.` : suggest(name, [...this.releases.keys()]);
    throw new GroundworkError({ where: this.node.path, message: `installs no release "${name}". ${why}` });
  }

  /** The construct of a native release, with its typed objects. */
  native<Name extends NativeName>(name: Name): NativeRelease<Name> {
    const release = this.release(name);
    // `add` has built it from the table that the type is read from.
    if (this.plan.selection.installed.get(name)?.native) return release as NativeRelease<Name>;
    throw new GroundworkError({ where: this.node.path, message: `has ${name} as a HelmRelease. Add it to native.` });
  }

  /** Returns the release's problems, so that those of all releases are reported together. */
  private add(entry: Entry): readonly Problem[] {
    const { name, definition } = entry;
    try {
      const release =
        entry.native && definition.native
          ? buildNative(this, entry, definition.native, this.plan, ({ setting, message }) =>
              this.warn(setting, message),
            )
          : this.helmRelease(entry);
      declarePart(release, entry, this.releaseName, this.plan);
      this.releases.set(name, release);
      return [];
    } catch (error) {
      if (GroundworkError.is(error)) return error.problems;
      throw error;
    }
  }

  private helmRelease(entry: Entry): Release {
    const { name, provides } = entry;
    const release = new Release(this, idOf(entry, this.plan), { provides, conflicts: provides });
    systemHelmRelease(release, entry, chartInputOf(entry, this.plan), {
      after: this.plan.selection.helmReleasesFor(entry.after),
      suspend: this.config.releases[name]?.suspend,
    });
    return release;
  }

  /** The graph has every link of the bundle, whichever form its two ends have. */
  private order(release: Release, after: readonly CozystackReleaseName[]): void {
    release.dependsOn(this, ...this.plan.selection.among(after).map(({ name }) => this.release(name)));
  }
}

/** What the order must know of a release in either form, beyond the links of its bundle. */
function declarePart(release: Release, { name, definition }: Entry, platform: string, { selection }: Plan): void {
  release.declare({ partOf: platform });
  if (isNeededByModules(name) && !selection.provides(name)) release.declare({ provides: [name] });
  if (definition.serves) release.declare({ serves: [definition.serves] });
  if (definition.claimsVolumes) release.declare({ claimsVolumes: true });
}
