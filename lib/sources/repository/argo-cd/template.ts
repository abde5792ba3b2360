/** Fills an ApplicationSet's template with each set of parameters. */
import { textAt } from '../../../kube/fields';
import { isList, isMap, setKey, valueAt, type JsonMap } from '../../../kube/json';
import { chartOf } from '../charts/store';
import type { Context } from '../expansion';
import { OutOfReach } from '../failure';

export type Fill = (template: unknown, parameters: readonly JsonMap[]) => Promise<unknown[]>;

function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return value.includes('{{') ? change(value) : value;
  if (isList(value)) return value.map((item) => mapTexts(item, change));
  if (!isMap(value)) return value;
  const map: JsonMap = {};
  for (const [key, item] of Object.entries(value)) setKey(map, String(mapTexts(key, change)), mapTexts(item, change));
  return map;
}

/** `{{path.basename}}`. The parameters are flat, and a name that is none of them stays. */
export const fillPlain: Fill = (template, parameters) =>
  Promise.resolve(
    parameters.map((given) =>
      mapTexts(template, (text) =>
        text.replace(/\{\{(.*?)\}\}/g, (whole, name: string) => textAt(given, name.trim()) ?? whole),
      ),
    ),
  );

/** Go's templates with Sprig's functions are what Helm runs, so a chart of one object fills them. */
export function fillWithGo({ helm, version }: Context): Fill {
  return async (template, parameters) => {
    const texts: string[] = [];
    mapTexts(template, (text) => String(texts.push(text)));
    if (texts.length === 0 || parameters.length === 0) return parameters.map(() => template);
    const definitions = texts.map((text, index) => `{{define "${index}"}}${text}{{end}}`);
    const rows = texts.map((_, index) => `  "{{$set}}-${index}": {{include "${index}" $parameters | toJson}}`);
    const object = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: texts}\ndata:';
    const files = {
      'Chart.yaml': 'apiVersion: v2\nname: template\nversion: 1.0.0\n',
      'templates/_texts.tpl': definitions.join('\n'),
      'templates/texts.yaml': [object, '{{range $set, $parameters := .Values.sets}}', ...rows, '{{end}}'].join('\n'),
    };
    const chart = chartOf(new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
    const request = { releaseName: 'set', namespace: 'default', kubeVersion: version.toString(), apis: [] };
    const answer = await helm.render(chart, { ...request, values: { sets: parameters } });
    if (answer.failure !== undefined) {
      throw new OutOfReach(`its template cannot be filled: ${answer.failure.replace(/^[^]*\.tpl:[\d:]+\)?:? /, '')}.`);
    }
    const filled = valueAt(answer.objects[0]?.json, ['data']);
    return parameters.map((_, set) =>
      mapTexts(template, (text) => textAt(filled, `${set}-${texts.indexOf(text)}`) ?? ''),
    );
  };
}
