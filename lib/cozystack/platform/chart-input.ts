import { mergeValues } from '../../kit/values';
import { overridesIn } from './chart-values';
import type { Adaptation, ChartInput } from './definition';
import { TALOS_FILE } from './distribution';
import type { Entry } from './selection';
import { contextOf, type Plan } from './settings';

/** What a release's chart is given: the bundle's values, the distribution's over those, and then the user's. */
export function chartInputOf(entry: Entry, plan: Plan): ChartInput {
  const { definition } = entry;
  const context = contextOf(entry, plan);
  const overrides = overridesIn(context.given);
  const traits = plan.facts.distribution;
  const { values = {}, patches = [], notTalos }: Adaptation = (traits && definition.adapt?.(traits, plan.facts)) ?? {};
  return {
    valuesFiles: definition.valuesFiles?.(context).filter((file) => !(notTalos && file === TALOS_FILE)),
    values: [definition.values?.(context) ?? {}, values, overrides].reduce(mergeValues),
    overrides,
    patches,
  };
}
