/** A converted chart as `render` and `migrate` take a component: every value goes to its `values`. */
import { isMap, valueAt } from '../kube/json';
import { chartProps, type ChartProps } from '../sources/helm/chart-props';
import { valuesReader, type ChartMapping, type ValuesReader } from '../sources/values/reader';
import { SourceDocument } from '../yaml/documents';

type ChartClass = ChartMapping<ChartProps>['construct'];

/** Nothing unless the module is the index of a converted chart. */
export function convertedReader(module: object): ValuesReader<ChartProps> | undefined {
  const name = valueAt(Reflect.get(module, 'definition'), ['metadata', 'name']);
  const construct = Object.values(module).find(isConvertedChart);
  if (typeof name !== 'string' || !construct) return undefined;
  return valuesReader({
    name,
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
    },
  });
}

/** By name, since the module may have loaded another copy of this package. */
function isConvertedChart(value: unknown): value is ChartClass {
  return (
    typeof value === 'function' && Reflect.get(Object.getPrototypeOf(value) as object, 'name') === 'ConvertedChart'
  );
}
