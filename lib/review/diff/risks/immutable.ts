import { listAt, textAt } from '../../../kube/fields';
import { FLUX_FORCE, isCreatedOnce, SYNC_OPTIONS } from '../../../kube/gitops-annotations';
import { hookEventsOf } from '../../../kube/hooks';
import { valueAt } from '../../../kube/json';
import { typeOf, type KubeObject } from '../../../kube/object';
import { CRD } from '../../../kube/well-known';
import type { Side } from '../comparison';
import { describeField, reportField } from '../describe';
import { abridge } from '../lists';
import { IMMUTABLE, type Test } from './immutable-fields';
import type { Finding, Risk } from './risk';

export const immutableFields: Risk = {
  id: 'immutable',
  title: 'Immutable fields that change',
  find: ({ changed, after, deliveries, redactor }) => {
    const byCrd = fixedByCrds(after);
    return changed.flatMap((pair): Finding[] => {
      // Helm and Argo CD make a hook anew for each run.
      if (hookEventsOf(pair.after).length > 0 && deliveries.after.deliverersOf(pair.after).length > 0) return [];
      if (isCreatedOnce(pair.after)) return [];
      const tests = IMMUTABLE.get(typeOf(pair.after)) ?? [byCrd];
      const fields = pair.fields
        .filter((field) => tests.some((test) => test(field, pair)))
        .map((field) => describeField(reportField(field, redactor)));
      return fields.length > 0
        ? [[pair.after, `needs recreating, for ${abridge(fields, 2)}${byWhom(pair.after)}`]]
        : [];
    });
  },
};

/** A CRD fixes a field with the rule `self == oldSelf`, which holds where both versions have the field. */
function fixedByCrds(side: Side): Test {
  const schemas = new Map<string, unknown>();
  for (const crd of side.values()) {
    for (const version of typeOf(crd) === CRD ? listAt(crd.spec, 'versions') : []) {
      const type = [textAt(crd.spec, 'group'), textAt(version, 'name'), textAt(crd.spec, 'names', 'kind')].join('/');
      schemas.set(type, valueAt(version, ['schema', 'openAPIV3Schema']));
    }
  }
  const isFixed = (schema: unknown): boolean =>
    listAt(schema, 'x-kubernetes-validations').some((one) =>
      /^(self==oldSelf|oldSelf==self)$/.test(textAt(one, 'rule')?.replace(/\s/g, '') ?? ''),
    );
  return ({ path }, { before, after }) =>
    path.some((_, index) => {
      const at = path.slice(0, index + 1);
      const schema = valueAt(
        schemas.get(`${after.apiVersion}/${after.kind}`),
        at.flatMap((key) => ['properties', key]),
      );
      return isFixed(schema) && valueAt(before, at) !== undefined && valueAt(after, at) !== undefined;
    });
}

/** A chart's hook changes with each of its settings, so it helps to know that nothing is left to do by hand. */
function byWhom({ metadata }: KubeObject): string {
  const asked = (key: string): string => textAt(metadata, 'annotations', key) ?? '';
  if (asked(FLUX_FORCE) === 'enabled') return '; Flux does that by itself';
  const options = asked(SYNC_OPTIONS);
  return options.includes('Force=true') && options.includes('Replace=true') ? '; Argo CD does that by itself' : '';
}
