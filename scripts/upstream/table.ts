/** Writes into a component's table of versions. */
import { compare, gt } from 'semver';
import { GroundworkError } from '../../lib/kube/errors';
import type { JsonMap } from '../../lib/kube/json';

const ROW_OR_END = /^(?: {2}'(\d+\.\d+\.\d+)': \{|\} as const;)/gm;

/** The text of a `versions.ts` with one more row, in its place. */
export function withRow(text: string, version: string, images: string): string {
  const start = text.indexOf('\nconst TABLE = {\n');
  const marks = [...text.matchAll(ROW_OR_END)].filter(({ index }) => start >= 0 && index > start);
  const next = marks.find(([, name]) => name === undefined || gt(name, version));
  if (!next) throw new GroundworkError({ where: 'versions.ts', message: 'has no `const TABLE = { … } as const`.' });
  return `${text.slice(0, next.index)}  '${version}': { images: ${images} },\n${text.slice(next.index)}`;
}

/** The text of a `pins.generated.json` with one more version, on a line of its own. */
export function withPins(text: string, version: string, pins: JsonMap): string {
  const all: JsonMap = { ...(JSON.parse(text) as JsonMap), [version]: pins };
  const lines = Object.keys(all)
    .sort(compare)
    .map((name) => `  "${name}": ${JSON.stringify(all[name])}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
