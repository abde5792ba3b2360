import { secretMadeBy } from '../../kube/ecosystem/secret-makers';
import { append } from '../../kube/multimap';
import { typeOf } from '../../kube/object';
import { podNeeds } from '../../kube/pod-needs';
import type { PlainRelease } from '../model';
import type { Links } from './links';

/** Pods come after the Secrets that they read, or after the objects that a controller makes those of. */
export function linkSecrets(releases: readonly PlainRelease[], links: Links): void {
  const holders = new Map<string, PlainRelease[]>();
  for (const release of releases) {
    for (const { json } of release.objects) {
      const secret = typeOf(json) === '/Secret' ? json.metadata : secretMadeBy(json);
      if (secret) append(holders, `${secret.namespace}/${secret.name}`, release);
    }
  }
  if (holders.size === 0) return;
  for (const release of releases) {
    for (const { json } of release.objects) {
      for (const { name } of podNeeds(json).filter(({ kind }) => kind === 'Secret')) {
        const reason = new Map([[release, `reads the Secret ${name}`]]);
        for (const holder of holders.get(`${json.metadata.namespace}/${name}`) ?? []) links.prefer(reason, holder);
      }
    }
  }
}
