import type { ClusterFacts } from '../../core/cluster-props';
import { secretMadeBy } from '../../kube/ecosystem/secret-makers';
import { append } from '../../kube/multimap';
import { typeOf } from '../../kube/object';
import { podNeeds } from '../../kube/pod-needs';
import type { PlainRelease } from '../model';
import type { Links } from './links';

const NEEDED = ['/Secret', '/ConfigMap', '/ServiceAccount', 'scheduling.k8s.io/PriorityClass'];

/**
 * Pods come after the Secrets that they read, or after the objects that a controller makes those of. A bare Pod, which
 * nothing tries again, comes after all that it needs, and a release after what holds the values of its variables.
 */
export function linkNeeds(releases: readonly PlainRelease[], { delivery }: ClusterFacts, links: Links): void {
  const keyOf = (kind: string, name: string, namespace?: string): string =>
    `${kind} ${kind === 'PriorityClass' ? '' : namespace}/${name}`;
  const holders = new Map<string, PlainRelease[]>();
  for (const release of releases) {
    for (const { json } of release.objects) {
      const made = secretMadeBy(json);
      if (made) append(holders, keyOf('Secret', made.name, made.namespace), release);
      else if (NEEDED.includes(typeOf(json)))
        append(holders, keyOf(json.kind, json.metadata.name, json.metadata.namespace), release);
    }
  }

  for (const release of releases) {
    const need = (kind: string, name: string, namespace?: string): void => {
      const reason = `${kind === 'Secret' ? 'reads' : 'needs'} the ${kind} ${name}`;
      for (const holder of holders.get(keyOf(kind, name, namespace)) ?? [])
        links.prefer(new Map([[release, reason]]), holder);
    };
    for (const { json } of release.objects) {
      for (const { kind, name } of podNeeds(json)) {
        if (kind === 'Secret' || typeOf(json) === '/Pod') need(kind, name, json.metadata.namespace);
      }
    }
    if (delivery.tool !== 'flux') continue;
    const { secrets = [], configMaps = [] } = release.declared.settings.substitute ?? {};
    for (const name of secrets) need('Secret', name, delivery.namespace);
    for (const name of configMaps) need('ConfigMap', name, delivery.namespace);
  }
}
