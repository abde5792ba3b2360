/** Which upstream version a chart's values are read for. */
import maxSatisfying from 'semver/ranges/max-satisfying';
import { listVersions, type Offer } from '../../core/versions';
import { GroundworkError, type Problem } from '../../kube/errors';
import type { Installation } from './installations/installation';

export { versionsOf, type Offer } from '../../core/versions';

export const VERSION_FLAG = '--chart-version';

export interface Choice {
  /** Nothing if neither the flag nor a file names one. */
  readonly version?: string;
  readonly warnings: readonly Problem[];
}

/** The flag wins over the file's pin. */
export function chooseVersion(name: string, offer?: Offer, flag?: string, installation?: Installation): Choice {
  if (flag !== undefined) return { version: flagged(name, offer, flag), warnings: [] };
  if (!installation) return { warnings: [] };
  const { pin, chart, title } = installation;
  const warning = (message: string): Problem[] => [{ where: (pin ?? installation).where, setting: title, message }];
  if (!offer) {
    const message = `pins version ${pin?.text}, but ${name} is built for one version of its chart, which its page in the manual names. Compare the result with the cluster.`;
    return { warnings: pin ? warning(message) : [] };
  }

  const pick = `Pick ${listVersions(offer.names)} with ${VERSION_FLAG}.`;
  if (!pin || installation.isWrapper) {
    const what = pin ? `pins ${pin.text} of the wrapper ${chart}, not a version of ${name}` : 'shows no chart version';
    return { warnings: warning(`${what}, so the default is used. ${pick}`) };
  }
  const exact = offer.names.find((one) => one === bare(pin.text));
  if (exact) return { version: exact, warnings: [] };
  const version = maxSatisfying([...offer.names], pin.text);
  if (version) {
    return { version, warnings: warning(`allows ${pin.text}, so ${version} is used. Another may be running. ${pick}`) };
  }
  const message = `pins version ${pin.text}, unless ${VERSION_FLAG} names another. ${offer.refusal(pin.text)}`;
  throw new GroundworkError({ where: pin.where, setting: title, message });
}

function flagged(name: string, offer: Offer | undefined, flag: string): string {
  if (offer?.names.includes(bare(flag))) return bare(flag);
  const message = offer ? offer.refusal(flag) : `${name} is built for one version of its chart. Leave the flag out.`;
  throw new GroundworkError({ where: '', setting: VERSION_FLAG, message });
}

function bare(version: string): string {
  return version.replace(/^v/, '');
}
