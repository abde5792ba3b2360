import { GroundworkError } from '../../../kube/errors';
import { typeOf } from '../../../kube/object';
import { Refusal } from '../go/values';
import { checksum } from '../lifted/values';
import { contextOf } from '../options';
import type { ChartDefinition } from './definition';
import { ChartRun } from './run';

/** Digests are stored in users' code, so this must not follow our default. */
const KUBE_VERSION = 'v1.33.0';

/**
 * A digest of the data in the Secrets that a chart gives without any values, if it gives some. That data is public, as
 * the chart is. Edited code may take a password from anywhere, which the digest then shows.
 */
export function digestOfDefaultSecrets(definition: ChartDefinition): string | undefined {
  try {
    const data = new ChartRun(definition, contextOf({ kubeVersion: KUBE_VERSION }))
      .objects()
      .flatMap(({ json }) => (typeOf(json) === '/Secret' ? [json.data, json.stringData] : []))
      .filter(Boolean);
    return data.length > 0 ? checksum(data).slice(0, 32) : undefined;
  } catch (error) {
    if (GroundworkError.is(error) || error instanceof Refusal) return undefined;
    throw error;
  }
}
