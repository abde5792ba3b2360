import { entriesAt, listAt } from '../../kube/fields';
import { isMap } from '../../kube/json';
import { append } from '../../kube/multimap';
import type { KubeObject } from '../../kube/object';
import { selects } from '../../kube/selector';

/** Whether a role's rules are filled in from other ClusterRoles. */
export function isAggregated(role: KubeObject): boolean {
  return role.kind === 'ClusterRole' && isMap(role.aggregationRule);
}

/** Works out what the controller that aggregates ClusterRoles would gather. */
export class Aggregation {
  private readonly byLabel = new Map<string, KubeObject[]>();

  constructor(private readonly clusterRoles: readonly KubeObject[]) {
    for (const role of clusterRoles) {
      for (const label of entriesAt(role.metadata, 'labels')) append(this.byLabel, JSON.stringify(label), role);
    }
  }

  /** The roles whose stated rules an aggregated role ends up with, through any depth. */
  sourcesOf(role: KubeObject): KubeObject[] {
    const sources: KubeObject[] = [];
    // A set visits what is added while it is iterated, and visits a cycle once.
    const reached = new Set([role]);
    for (const current of reached) {
      const gathered = listAt(current.aggregationRule, 'clusterRoleSelectors')
        .flatMap((selector) => this.select(selector))
        .filter((other) => other !== current && (isAggregated(other) || listAt(other, 'rules').length > 0));
      // The controller overwrites a role's own rules only when it has others to write.
      if (gathered.length === 0) sources.push(current);
      for (const other of gathered) reached.add(other);
    }
    return sources;
  }

  private select(selector: unknown): KubeObject[] {
    const fewest = entriesAt(selector, 'matchLabels')
      .map((label): readonly KubeObject[] => this.byLabel.get(JSON.stringify(label)) ?? [])
      .reduce((a, b) => (b.length < a.length ? b : a), this.clusterRoles);
    return fewest.filter(({ metadata }) => selects(selector, metadata.labels));
  }
}
