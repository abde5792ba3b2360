import { listAt, textAt } from '../../kube/fields';
import { groupOf, type KubeObject } from '../../kube/object';
import { RBAC_GROUP } from '../../kube/rbac';
import { BUILT_IN_RESOURCES } from './built-in-resources';
import { statedRules } from './rules';

export interface ResourceType {
  readonly group: string;
  readonly plural: string;
}

interface ServedType extends ResourceType {
  /** The singular and the short names. */
  readonly aliases: readonly unknown[];
}

/** Stands in for the API server's discovery, by which kubectl turns `deploy` into `deployments.apps`. */
export class Discovery {
  private readonly served: readonly ServedType[];

  constructor(private readonly objects: readonly KubeObject[]) {
    this.served = [...builtInTypes(), ...objects.flatMap(definedType)];
  }

  /** The plurals of the built-in types, and of the CRDs among the objects. */
  get plurals(): string[] {
    return this.served.map(({ plural }) => plural);
  }

  /** The served type of this name. As with kubectl, the start of a group will do if no group is exactly that. */
  find(name: string, group?: string): ResourceType | undefined {
    const named = this.served.filter(({ plural, aliases }) => plural === name || aliases.includes(name));
    if (group === undefined) return named[0];
    return named.find((type) => type.group === group) ?? named.find((type) => type.group.startsWith(`${group}.`));
  }

  /** The groups in which roles name a plural: all that is known of a type whose CRD is elsewhere. */
  groupsNaming(plural: string): string[] {
    const groups = this.objects
      .filter((object) => groupOf(object) === RBAC_GROUP)
      .flatMap(statedRules)
      .filter(({ resources }) => resources.some((resource) => resource.split('/')[0] === plural))
      .flatMap(({ apiGroups }) => apiGroups);
    return [...new Set(groups)].filter((group) => group !== '*');
  }
}

function builtInTypes(): ServedType[] {
  return Object.entries(BUILT_IN_RESOURCES).flatMap(([group, rows]) =>
    rows.map((row) => {
      const [plural = '', ...short] = row.split(' ');
      const singular = plural.replace(/ies$/, 'y').replace(/(?<=ss|us)es$|s$/, '');
      return { group, plural, aliases: [singular, ...short] };
    }),
  );
}

function definedType({ kind, spec }: KubeObject): ServedType[] {
  if (kind !== 'CustomResourceDefinition') return [];
  const [group, plural] = [textAt(spec, 'group'), textAt(spec, 'names', 'plural')];
  if (!group || !plural) return [];
  const singular = textAt(spec, 'names', 'singular') ?? textAt(spec, 'names', 'kind')?.toLowerCase();
  return [{ group, plural, aliases: [singular, ...listAt(spec, 'names', 'shortNames')] }];
}
