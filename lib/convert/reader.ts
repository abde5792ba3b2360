/** A converted chart as `render` and `migrate` take a component: every value goes to its `values`. */
import { isMap } from '../kube/json';
import { chartProps, type ChartProps } from '../sources/helm/chart-props';
import { valuesReader, type ChartMapping, type ValuesReader } from '../sources/values/reader';
import { SourceDocument } from '../yaml/documents';
import { isDefinition } from './runtime/helm/definition';
import { unknownKeys } from './runtime/helm/keys';

type ChartClass = ChartMapping<ChartProps>['construct'];

/** Nothing unless the module is the index of a converted chart. */
export function convertedReader(module: object): ValuesReader<ChartProps> | undefined {
  const definition: unknown = Reflect.get(module, 'definition');
  const construct = Object.values(module).find(isConvertedChart);
  if (!isDefinition(definition) || !construct) return undefined;
  return valuesReader({
    name: definition.metadata.name,
    construct,
    props: chartProps,
    keys: { values: 'values' },
    prepare: (documents) =>
      documents.map((one) =>
        isMap(one.value) ? new SourceDocument({ values: one.value }, (path) => one.locate(path.slice(1))) : one,
      ),
    finish(draft) {
      draft.set('namespace', draft.options.namespace ?? 'default', '--namespace');
      draft.set('releaseName', draft.id, '--release');
      for (const [at, { setting = '', message }] of unknownKeys(definition, draft.get('values')).entries()) {
        if (draft.options.ignoreUnknown) {
          draft.warn(setting, message);
          draft.set('silence', ['values'], '--ignore-unknown');
        } else
          draft.refuse(setting, at > 0 ? message : `${message} With --ignore-unknown, such keys only draw a warning.`);
      }
    },
  });
}

/** By name, since the module may have loaded another copy of this package. */
function isConvertedChart(value: unknown): value is ChartClass {
  return (
    typeof value === 'function' && Reflect.get(Object.getPrototypeOf(value) as object, 'name') === 'ConvertedChart'
  );
}
