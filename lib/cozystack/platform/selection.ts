/** Which releases a platform has, in which form, and what each waits for. */
import { when, type Capability } from '../../kit';
import { PUBLIC_NAMESPACE, SYSTEM_NAMESPACE } from '../system';
import { PAAS, ROOT_TENANT } from './bundles';
import { DEFINITIONS, isReleaseName, type CozystackReleaseName } from './catalogue';
import type { ReleaseDefinition } from './definition';
import type { PlatformConfig } from './props';

/** Whether a release is installed, or else why not. */
export type State = 'installed' | 'disabled' | 'not enabled' | 'needs OIDC';

/** A release of the chosen bundle. */
export interface Entry {
  readonly name: CozystackReleaseName;
  readonly definition: ReleaseDefinition;
  readonly releaseName: string;
  readonly namespace: string;
  readonly chart: string;
  readonly privileged: boolean;
  readonly state: State;
  readonly native: boolean;
  /** What it waits for, whether that is installed or not. */
  readonly after: readonly CozystackReleaseName[];
  readonly provides: readonly Capability[];
}

export class Selection {
  /** Every release of the bundle. */
  readonly all: ReadonlyMap<CozystackReleaseName, Entry>;
  readonly installed: ReadonlyMap<CozystackReleaseName, Entry>;
  readonly nativeRoot: boolean;

  constructor(config: PlatformConfig) {
    const entries = DEFINITIONS.flatMap((definition) => entryOf(definition, config) ?? []);
    this.all = new Map(entries.map((entry) => [entry.name, entry]));
    this.installed = new Map([...this.all].filter(([, { state }]) => state === 'installed'));
    this.nativeRoot = wantsNative(config, ROOT_TENANT);
  }

  /** Those of some releases that are installed. */
  among(names: readonly CozystackReleaseName[]): Entry[] {
    return names.flatMap((name) => this.installed.get(name) ?? []);
  }

  /** The HelmReleases that stand for some releases in a `dependsOn`. A native one gives way to what it waits for. */
  helmReleasesFor(names: readonly CozystackReleaseName[]): Entry[] {
    return [...new Set(this.among(names).flatMap((one) => (one.native ? this.helmReleasesFor(one.after) : one)))];
  }

  provides(capability: Capability): boolean {
    return [...this.installed.values()].some(({ provides }) => provides.includes(capability));
  }

  /** The system namespaces, and whether each is privileged. Cozystack makes a privileged one even if it stays empty. */
  namespaces(): Map<string, boolean> {
    const found = new Map([
      [SYSTEM_NAMESPACE, true],
      [PUBLIC_NAMESPACE, false],
    ]);
    for (const { namespace, privileged, state } of this.all.values()) {
      if (privileged) found.set(namespace, true);
      else if (!found.has(namespace) && (state === 'installed' || state === 'needs OIDC')) found.set(namespace, false);
    }
    return found;
  }
}

function entryOf(row: ReleaseDefinition<CozystackReleaseName>, config: PlatformConfig): Entry | undefined {
  const { name } = row;
  const { bundle, oidc } = config;
  const optional = row.optionalIn?.includes(bundle) ?? false;
  if (!optional && !row.in?.includes(bundle)) return undefined;
  if (row.oidc && PAAS.includes(bundle) && oidc === undefined) return undefined;

  const after = row.afterIn?.[bundle] ?? row.after ?? [];
  return {
    name,
    definition: row,
    releaseName: config.releases[name]?.releaseName ?? row.releaseName ?? name,
    namespace: row.namespace ?? `cozy-${name}`,
    chart: row.chart ?? `cozy-${name}`,
    privileged: row.privileged ?? false,
    state: stateOf(name, row, optional, config),
    native: row.native !== undefined && wantsNative(config, name, row.native.extended),
    after: after
      .filter((other) => oidc || !row.onlyWithOidc?.includes(other))
      .map((other) => other.name)
      .filter(isReleaseName),
    provides: [...(row.provides ? [row.provides] : []), ...when(row.podNetworkIn?.includes(bundle), 'cni')],
  };
}

function stateOf(name: CozystackReleaseName, row: ReleaseDefinition, optional: boolean, config: PlatformConfig): State {
  if (config.disable.includes(name)) return 'disabled';
  if (optional && !config.enable.includes(name)) return 'not enabled';
  return row.oidc && !config.oidc ? 'needs OIDC' : 'installed';
}

function wantsNative({ native }: PlatformConfig, name: string, extended = false): boolean {
  if (native === 'all') return !extended;
  return typeof native === 'string' ? native === 'extended' : native.some((one) => one === name);
}
