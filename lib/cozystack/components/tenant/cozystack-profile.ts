import type { Construct } from 'constructs';
import {
  imageFor,
  labelValue,
  namespaceObject,
  serviceAccount,
  throwIfAny,
  unlessEmpty,
  when,
  type JsonMap,
  type Manifest,
  type Release,
  type SettingProblem,
} from '../../../kit';
import type { LimitRange, Namespace, ResourceQuota, RoleBinding, ServiceAccount, Subject } from '../../../kube/k8s';
import { oidcIn, ratioIn, statedValues } from '../../cluster-values';
import { awaitModuleNeeds } from '../../module-needs';
import { MODULES, tenancies, type Services } from '../../tenancy';
import type { TenantLevel } from '../../tenant-access';
import { familyLabel, nameFault, PREFIX, ROOT, spelledBy } from '../../tenant-names';
import { ciliumPolicies, CLUSTERWIDE_POLICY } from './cilium-policies';
import { cleanupHook } from './cleanup';
import { keycloakGroups, moduleRelease, namespaceLabels, valuesSecret } from './cozystack';
import { Directory } from './directory';
import { images } from './images';
import type { Profile } from './profile';
import type { TenantConfig } from './props';
import { limitRange, resourceQuota } from './quota';
import { addSubject, catalogueBinding, levelRoles, type LevelObjects } from './rbac';
import { standardPolicies } from './standard-policies';

/** A tenant as Cozystack's chart makes it. It works without Cozystack too. */
export class CozystackProfile implements Profile {
  readonly namespaceObject?: Manifest<Namespace>;
  readonly serviceAccount: Manifest<ServiceAccount>;
  readonly levels: Readonly<Record<TenantLevel, LevelObjects>>;
  readonly quota?: Manifest<ResourceQuota>;
  readonly limitRange?: Manifest<LimitRange>;
  readonly networkPolicies: readonly Manifest[];

  private readonly cozystack: boolean;
  /** The namespaces of all ancestors, from the top down. */
  private readonly ancestors: readonly string[];
  private readonly includeRoot: boolean;
  private readonly services: Services;
  private readonly clusterValues: JsonMap;
  private readonly catalogue?: Manifest<RoleBinding>;

  constructor(
    private readonly tenant: Release,
    private readonly name: string,
    readonly namespace: string,
    private readonly config: TenantConfig,
    parent?: CozystackProfile,
  ) {
    const isRoot = namespace === ROOT;
    this.cozystack = tenant.cluster.has('cozystack', tenant);
    const above = parent?.namespace ?? config.parent?.namespace ?? (this.cozystack ? ROOT : undefined);
    const spelled = isRoot || above === undefined ? [] : spelledBy(above);

    this.ancestors = isRoot ? [] : withRoot(spelled, parent ? parent.ancestors.includes(ROOT) : this.cozystack);
    this.includeRoot = config.includeRoot ?? parent?.includeRoot ?? false;
    this.clusterValues = { ...parent?.clusterValues, ...statedValues(config) };
    this.services = this.servicesOver(parent?.services ?? { ...config.parent?.modules, host: config.parent?.host });
    throwIfAny(this.problems(above, parent).map((problem) => ({ where: tenant.node.path, ...problem })));
    Directory.of(tenant.cluster).enter(tenant, namespace, isRoot ? undefined : above);
    const owner = { release: tenant, installs: MODULES.filter((name) => this.cozystack && config.modules[name]) };
    tenancies.set(tenant, { namespace, services: this.services, clusterValues: this.clusterValues, owner });

    const reaching = withRoot(spelled, this.includeRoot && !isRoot);
    if (!isRoot || !this.cozystack) this.namespaceObject = this.labelledNamespace(reaching);
    this.serviceAccount = serviceAccount(tenant, { name: namespace, namespace });
    this.levels = levelRoles(tenant, namespace, this.ancestors, config.access);
    if (unlessEmpty(config.quota)) {
      this.quota = resourceQuota(tenant, namespace, config.quota, (key) => ratioIn(this.clusterValues, key));
      this.limitRange = limitRange(tenant, namespace);
    }
    this.networkPolicies = config.isolated ? this.isolate(reaching) : [];
    if (this.cozystack) this.catalogue = this.joinCozystack();
    else this.warnOfCozystackProps();
  }

  get host(): string | undefined {
    return this.services.host;
  }

  bind(level: TenantLevel, holder: Subject): void {
    addSubject(this.levels[level].binding, holder);
  }

  admit(holder: Subject): void {
    if (this.catalogue) addSubject(this.catalogue, holder);
  }

  defineDeleteHooks(scope: Construct): void {
    if (!this.cozystack) return;
    cleanupHook(scope, this.namespace, imageFor(this.tenant, images.kubectl, this.config.deleteHook?.image));
  }

  private servicesOver(inherited: Services): Services {
    const { namespace, config } = this;
    const own = MODULES.filter((name) => config.modules[name]).map((name) => [name, namespace] as const);
    const derived = inherited.host && namespace !== ROOT ? `${this.name}.${inherited.host}` : inherited.host;
    return { ...inherited, ...Object.fromEntries(own), host: config.host ?? derived };
  }

  private problems(above: string | undefined, parent: CozystackProfile | undefined): SettingProblem[] {
    const { host = '', config } = this;
    const problems: SettingProblem[] = [];
    const message = nameFault(this.name, above);
    if (message) problems.push({ setting: '', message });
    if (parent && config.parent) {
      problems.push({ setting: 'parent', message: `is already known: it is ${parent.tenant.node.path}. Remove it.` });
    }
    if (!message && this.cozystack && this.namespace !== ROOT && !labelValue.safeParse(host).success) {
      const rule = 'at most 63 letters, digits and inner dots or dashes';
      problems.push({ setting: 'host', message: `"${host}" cannot be a label's value. Give a host of ${rule}.` });
    }
    if (this.cozystack && config.modules.ingress && /^\d/.test(this.namespace.slice(PREFIX.length))) {
      const service = `${this.namespace.slice(PREFIX.length)}-ingress-controller`;
      const message = `would make the Service ${service}, and a Service's name must start with a letter. Rename the tenant, or use its parent's ingress.`;
      problems.push({ setting: 'modules.ingress', message });
    }
    return problems;
  }

  private labelledNamespace(ancestors: readonly string[]): Manifest<Namespace> {
    const family = Object.fromEntries([...ancestors, this.namespace].map((tenant) => [familyLabel(tenant), '']));
    const labels = { ...family, ...(this.cozystack && namespaceLabels(this.services)) };
    return namespaceObject(this.tenant, { name: this.namespace, labels });
  }

  private isolate(ancestors: readonly string[]): Manifest[] {
    const { namespace, cozystack, tenant } = this;
    const { cluster } = tenant;
    const isolation = { namespace, ancestors, cozystack, modules: this.config.modules };
    if (!cluster.has('cilium', tenant)) return standardPolicies(this.tenant, isolation, cluster);
    this.tenant.declare({ requires: ['cilium'] });
    const policies = ciliumPolicies(this.tenant, isolation);
    for (const { kind, name } of policies) {
      if (kind === CLUSTERWIDE_POLICY) Directory.of(cluster).claim(this.tenant, `${kind} ${name}`);
    }
    return policies;
  }

  private joinCozystack(): Manifest<RoleBinding> {
    const { namespace, clusterValues } = this;
    this.tenant.declare({ requires: ['cozystack'] });
    if (namespace !== ROOT) valuesSecret(this.tenant, namespace, clusterValues, this.services);
    const modules = MODULES.filter((name) => this.config.modules[name]);
    for (const name of ['info', ...modules] as const) moduleRelease(this.tenant, namespace, PREFIX + this.name, name);
    awaitModuleNeeds(this.tenant, modules);
    if (oidcIn(clusterValues)) keycloakGroups(this.tenant, namespace);
    return catalogueBinding(this.tenant, namespace);
  }

  private warnOfCozystackProps(): void {
    const { modules, oidc } = this.config;
    const settings = [
      ...MODULES.filter((name) => modules[name]).map((name) => `modules.${name}`),
      ...when(oidc, 'oidc'),
    ];
    for (const setting of settings) {
      const message = `has no effect without Cozystack. Remove it, or list "cozystack" in the cluster's "provides".`;
      this.tenant.declare({ warnings: [{ where: this.tenant.node.path, setting, message }] });
    }
  }
}

function withRoot(ancestors: readonly string[], wanted: boolean): readonly string[] {
  return wanted && !ancestors.includes(ROOT) ? [ROOT, ...ancestors] : ancestors;
}
