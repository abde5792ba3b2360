import type { Construct } from 'constructs';
import type * as z from 'zod';
import { Component, deepCopy, dnsLabel, show, when, type SettingProblem } from '../kit';
import type { ApplicationConfig } from './application-props';
import { statedValues } from './cluster-values';
import { tenancies, tenancyAround, type Module, type Tenancy } from './tenancy';
import { PREFIX } from './tenant-names';

/** What Helm allows a release's name. The longest suffixes of the charts count on it. */
const MAX_NAME = 53;

/**
 * A component that lives in a tenant. It takes the namespace, the host and the modules' locations from the `Tenant` that
 * is its scope, or else from its props. Its id names its objects, as a Helm release's name does.
 */
export abstract class Application<Config extends ApplicationConfig> extends Component<Config> {
  /** What its objects are named after. */
  readonly name: string;
  /** The namespace that it runs in. */
  declare readonly namespace: string;
  protected readonly tenancy: Tenancy;

  protected constructor(scope: Construct, id: string, schema: z.ZodType<Config>, props: { namespace?: string }) {
    const around = tenancyAround(scope);
    super(scope, id, schema, props, {
      namespace: around?.namespace ?? props?.namespace,
      // Two tenants may each have an application of one name.
      name: around && `${around.namespace}-${id}`,
    });
    this.name = id;
    const { tenant, namespace: stated } = this.config;
    const namespace = this.needed(around?.namespace ?? stated, 'namespace', 'Give it, or make a Tenant the scope.');
    this.refuse([
      ...when(stated !== undefined && stated !== namespace, {
        setting: 'namespace',
        message: `is ${show(stated)}, but the tenant around it has ${namespace}. Remove it.`,
      }),
      ...when(!dnsLabel.safeParse(id).success || id.length > MAX_NAME, {
        setting: '',
        message: `${show(id)} cannot name its objects. Use at most ${MAX_NAME} lower-case letters, digits and inner dashes.`,
      }),
    ]);
    this.tenancy = {
      namespace,
      services: { ...around?.services, ...deepCopy({ ...tenant.modules, host: tenant.host }) },
      clusterValues: { ...around?.clusterValues, ...statedValues(tenant) },
      owner: around?.owner,
    };
    tenancies.set(this, this.tenancy);
    if (around?.owner) this.dependsOn(around.owner.release);
  }

  /** The problem of an application whose access follows from the name of a tenant's namespace, if it is in another. */
  protected outsideTenant(): SettingProblem[] {
    return when(!this.namespace.startsWith(PREFIX), {
      setting: 'namespace',
      message: `must be a tenant's, which starts with "${PREFIX}", not ${show(this.namespace)}. Who has access follows from it.`,
    });
  }

  /** The namespace of a module that the application cannot do without. `need` is a sentence that says what for. */
  protected locationOf(module: Module, need: string): string {
    const fix = `Turn on the module ${module} in this tenant or in one above it.`;
    return this.needed(this.tenancy.services[module] || undefined, `tenant.modules.${module}`, `${need} ${fix}`);
  }

  /** A host name in the tenant's domain. `instead` names a prop that gives the whole name. */
  protected hostOf(label: string, instead?: string): string {
    const why = `The address would be ${label}.<host>. Give the tenant a host${instead ? `, or set "${instead}"` : ''}.`;
    return `${label}.${this.needed(this.tenancy.services.host || undefined, 'tenant.host', why)}`;
  }
}
