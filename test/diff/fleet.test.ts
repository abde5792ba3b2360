import { fleetReport, toMarkdown, toText } from '../../lib/review/diff';
import type { KubeObject } from '../../lib/kube/object';
import { configMap, diff, workload } from './support';

type Sides = [KubeObject[], KubeObject[]];

const NAMES = Array.from({ length: 50 }, (_, index) => `edge-${index}`);
const fleet = (sides: (name: string) => Sides, names = NAMES) =>
  fleetReport(names.map((name) => ({ name, ...diff(...sides(name)) })));
const upgrade = (args: string[] = []): Sides => [[workload({ args })], [workload({ image: 'example.org/app:2' })]];

test('one change in 50 clusters is shown once, with their names, and the odd one out first', () => {
  const report = fleet((name) =>
    name === 'edge-9' ? [[workload()], [workload()]] : upgrade(name === 'edge-7' ? ['--mtu=1'] : []),
  );
  const text = toText(report);
  expect(text).toMatch(/^Flags, variables and settings that vanish, only in edge-7\n/);
  expect(text).toContain('Images, in 49 clusters: all but edge-9\n  example.org/app:1 -> 2');
  expect(text.match(/\]\.image: /g)).toHaveLength(1);
  expect(text).toMatch(/\n {2}edge-7: 1 changed.*\n {2}48 clusters alike: 1 changed[^]*edge-9: no differences/);
  expect(text).toMatch(/49 of 50 clusters differ: 49 changed.*\n$/);
  for (const output of [text, toMarkdown(report)])
    for (const name of NAMES) expect(output).toMatch(new RegExp(`${name}\\b`));
  expect(toMarkdown(report)).toMatch(/^\*\*49 of 50.*\n\n### :warning: Flags.*, only in edge-7\n/);
});

test("a cluster's own name does not set it apart, nor does a word that only looks like it", () => {
  const own = fleet((name) => [[configMap({})], [configMap({ host: `${name}.example.org` })]], ['a1', 'b2']);
  expect(toText(own)).toContain(
    'in all 2 clusters\n  ConfigMap ns/settings\n    data.host: adds <cluster>.example.org\n',
  );
  expect(toText(fleet(() => upgrade(), ['app', 'db']))).not.toMatch(/only in|<cluster>/);
});

test('a cluster that goes is a risk, and nothing of it is said to be pruned', () => {
  const text = toText(
    fleetReport([
      { name: 'old', only: 'old', ...diff(workload(), []) },
      { name: 'new', only: 'new', ...diff([], workload()) },
    ]),
  );
  expect(text).toMatch(/^Clusters that are removed\n {2}old\n[^]*new: new, with 1 object/);
  expect(text).not.toContain('pruned');
});

test('Markdown fits a comment though every cluster differs in its own way, and names stay text', () => {
  const names = Array.from({ length: 600 }, (_, index) => `<b>@team-${index}`);
  const markdown = toMarkdown(fleet((name) => upgrade([`--mtu=${name.slice(9)}${'0'.repeat(60)}`]), names));
  expect(Buffer.byteLength(markdown)).toBeLessThan(65_536);
  expect(markdown).toMatch(/And \d+ more sections/);
  expect(toMarkdown(fleet(() => upgrade(), names.slice(0, 1))).replace(/`.*?`/g, '')).not.toContain('<b>');
});
