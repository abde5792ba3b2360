import { distance } from 'fastest-levenshtein';
import type { SettingProblem } from '../../core/component';
import { nearest } from '../../kube/errors';
import { entriesAt } from '../../kube/fields';
import type { JsonMap } from '../../kube/json';
import { chartsIn, type Chart } from './chart';
import { scanTemplates } from './templates';
import { addReads, valueKeysOf, type ValueKey } from './value-keys';

/** The given values that a chart neither declares nor reads. In doubt, a value counts as read. */
export function unknownValues(chart: Chart, values: JsonMap): SettingProblem[] {
  const root = valueKeysOf(chart);
  // A value can be a template itself.
  const given = scanTemplates([['values', JSON.stringify(values).replaceAll('\\"', '"')]]);
  addReads(root, given.reads);
  const scans = [given, ...chartsIn(chart).map(([, { templates }]) => templates)];

  function visit(parent: ValueKey, map: unknown, path: readonly string[], isPassed: boolean): SettingProblem[] {
    if (parent.isFreeForm || (parent.keys.size === 0 && parent !== root)) return [];
    return entriesAt(map).flatMap(([name, value]) => {
      const key = parent.keys.get(name);
      if (key && scans.some(({ wholeWords }) => wholeWords.has(name))) return [];
      if (key) return visit(key, value, [...path, name], isPassed || key.isPassed);
      if (value === undefined || scans.some(({ words }) => words.has(name))) return [];
      const guess = nearest(name, parent.keys.keys());
      // Where a function may read any key, only what looks like a slip of the hand is worth a word.
      const isClose = guess !== undefined && isSlip(name, guess);
      if (isPassed && !isClose) return [];
      const beside = guess && [...path, guess].join('.');
      const meant = isClose
        ? beside
        : (named(root, (key) => key === name) ??
          beside ??
          named(root, (key) => key.startsWith(name.replace(/s$/, ''))));
      const fix = meant === undefined ? 'Remove it.' : `Did you mean "${meant}"?`;
      const message = `the chart neither declares nor reads it, so it has no effect. ${fix}`;
      return { setting: ['values', ...path, name].join('.'), message };
    });
  }
  return visit(root, values, [], false);
}

function isSlip(name: string, meant: string): boolean {
  return distance(name.toLowerCase(), meant.toLowerCase()) <= (name.length > 4 ? 2 : 1) && !/[./]/.test(name);
}

/** The least deep key whose name passes a test. */
function named(root: ValueKey, test: (name: string) => boolean): string | undefined {
  const paths = root.paths().map((path) => path.split('.'));
  return paths
    .sort((a, b) => a.length - b.length)
    .find((path) => test(path.at(-1) ?? ''))
    ?.join('.');
}
