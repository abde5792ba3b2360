import { posix } from 'node:path';
import { camelCase, claimName } from '../code/names';
import { exportedValue } from '../code/references';
import type { Layouts } from '../lift/layouts';
import type { ChartModule } from '../program/modules';
import type { Routine } from '../program/routines';
import type { Form } from '../translate/scope';

/** What most functions call their own variables, and what chart.ts imports. */
const COMMON = ['chart', 'values', 'release', 'metadata', 'defaults', 'definition', 'schema', 'files', 'crds'];

/** The references to each routine's functions, whose names are unique in their chart. */
export function functionNames(routines: readonly Routine[], layouts: Layouts): Map<Routine, Record<Form, string>> {
  const charts = new Map<ChartModule, Set<string>>();
  const helpersFirst = routines.toSorted((a, b) => Number(!a.definition) - Number(!b.definition));
  return new Map(
    helpersFirst.map((routine) => {
      const { definition, home, module } = routine;
      const taken = charts.get(module) ?? new Set(COMMON);
      charts.set(module, taken);
      const own = claimName(taken, ...(definition ? helperWishes(routine) : fileWishes(routine)).map(camelCase));
      const isData = !definition || !['text', 'nothing'].includes(layouts.outlineOf(routine).content);
      const text = isData ? claimName(taken, `${own}Text`) : own;
      return [routine, { data: exportedValue(home, own), text: exportedValue(home, text) }];
    }),
  );
}

/** A helper loses the prefix that only kept it apart from other charts' helpers. */
function helperWishes({ name, module }: Routine): string[] {
  const [prefix = '', ...rest] = name.split('.');
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');
  const isCharts =
    letters(module.chart.name).includes(letters(prefix)) || letters(prefix).includes(letters(module.chart.name));
  const short = isCharts && rest.length > 0 ? rest.join('.') : name;
  return [short, short === 'chart' ? 'chart label' : name];
}

/** `serviceAccount` for serviceaccount.yaml, and `redisService` for redis/service.yaml. */
function fileWishes({ home, template }: Routine): string[] {
  const base = posix.basename(home);
  const kinds = [...template.source.matchAll(/^kind: (\w+)/gm)].map(([, kind = '']) => kind);
  const cased = kinds.reduce((name, kind) => name.replace(kind.toLowerCase(), kind), base === 'NOTES' ? 'notes' : base);
  const folder = posix.basename(posix.dirname(home));
  const name = folder === 'templates' || base.startsWith(folder) ? cased : `${folder} ${cased}`;
  return [name, `${name} template`];
}
