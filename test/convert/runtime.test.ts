import { gzipSync } from 'node:zlib';
import { join } from 'node:path';
import { create } from 'tar';
import { readFileSync } from 'node:fs';
import { loadChart } from '../../lib/convert/chart';
import { mergedChanges } from '../../lib/convert/command/merge';
import {
  ConvertedChart,
  field,
  method,
  b64enc,
  randAlphaNum,
  renderChart,
  set,
  tpl,
  type ChartDefinition,
  type Context,
} from '../../lib/convert/runtime';
import { objectsOf } from '../../lib/testing';
import { newCluster } from '../delivery/support';
import { tempFolder } from '../support/cli';

const chartYaml = (name: string, more = '') => `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n${more}`;

describe('loading', () => {
  const files = {
    'Chart.yaml': `\ufeff${chartYaml('shop', 'dependencies:\n- {name: db, version: 1.x}\n- {name: db, version: 1.x, alias: copy}')}`,
    '.helmignore': '*.bak\r\nnotes/\r\n',
    'templates/a.yaml': '\ufeffa',
    'templates/a.yaml.bak': '{{',
    'templates/.swap': '{{',
    'notes/a.txt': '',
    'charts/db/Chart.yaml': chartYaml('db', 'type: library'),
    'charts/db/templates/_a.tpl': '',
    'charts/db/templates/b.yaml': '{{',
  };

  test('skips what Helm skips, and makes a chart of each alias', () => {
    const chart = loadChart(tempFolder(files));
    expect(chart.templates.map(({ name, source }) => [name, source])).toEqual([['shop/templates/a.yaml', 'a']]);
    expect([...chart.files.keys()]).toEqual(['.helmignore']);
    expect(chart.subcharts.flatMap(({ templates }) => templates.map(({ name }) => name))).toEqual([
      'shop/charts/db/templates/_a.tpl',
      'shop/charts/copy/templates/_a.tpl',
    ]);
  });

  test('reads a packed subchart, and names one that is missing', () => {
    const cwd = tempFolder({ 'db/Chart.yaml': chartYaml('db'), 'db/values.yaml': 'size: 3' });
    create({ cwd, file: join(cwd, 'db.tar'), sync: true }, ['db']);
    const parent = { 'Chart.yaml': chartYaml('shop', 'dependencies: [{name: db, version: 1.0.0}]') };
    const packed = tempFolder({ ...parent, 'charts/db-1.0.0.tgz': gzipSync(readFileSync(join(cwd, 'db.tar'))) });
    expect(loadChart(packed).subcharts[0]!.defaults).toEqual({ size: 3 });
    expect(() => loadChart(tempFolder(parent))).toThrow(/depends on db.*helm dependency build/);
  });
});

describe('rendering', () => {
  type Values = { size: number; image: { tag: string }; text: string };
  const chartOf = (
    data: (chart: Context<Values>) => unknown,
    more: Partial<ChartDefinition> = {},
  ): ChartDefinition => ({
    metadata: { name: 'shop', version: '1.0.0' },
    defaults: { size: 1, image: { tag: 'a' }, labels: {}, text: '' },
    templates: {
      'templates/a.yaml': (chart: Context<Values>) => ({
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name: 'a' },
        data: { a: data(chart) },
      }),
    },
    ...more,
  });
  const render = (chart: ChartDefinition, values = {}) => field(renderChart(chart, { values })[0], 'data', 'a');
  const tag = chartOf(({ values }) => values.image.tag);

  test('refuses a misspelt key with the nearest one, but not a key of a map without defaults', () => {
    const construct = (props: object) => new ConvertedChart(newCluster(), 'shop', tag, { namespace: 'shop', ...props });
    expect(() => construct({ values: { image: { tga: 'b' } } })).toThrow(
      /shop: values\.image\.tga: .*Did you mean "tag"/,
    );
    expect(() => construct({ values: { 'image.tag': 'b' } })).toThrow('one key with a dot');
    expect(objectsOf(construct({ values: { imgae: 1 }, silence: ['values'] }))).not.toEqual([]);
    expect(render(tag, { labels: { any: 'a' }, global: { any: 1 } })).toBe('a');
  });

  test('refuses what the schema and Chart.yaml refuse', () => {
    const schema = { properties: { size: { type: 'integer', maximum: 3 } } };
    expect(() => render({ ...tag, schema }, { size: 4 })).toThrow(/values\.size: 4 is greater than 3/);
    expect(() => render({ ...tag, metadata: { name: 'shop', kubeVersion: '<1.20' } })).toThrow(
      'needs Kubernetes <1.20',
    );
  });

  test('names the template that reads a removed value', () => {
    expect(() => render(tag, { image: null })).toThrow(
      'shop/templates/a.yaml: cannot read "tag" of a value that is not set',
    );
  });

  test('runs a value as a template, with the helpers, and ends one that calls itself', () => {
    const chart = chartOf((root) => tpl(root.values.text, root), {
      helpers: { twice: (size: number) => String(size * 2) },
    });
    expect(render(chart, { text: '{{ .Release.Name }}-{{ include "twice" .Values.size }}{{ .Values.no }}' })).toBe(
      'release-name-2',
    );
    expect(() => render(chart, { text: '{{ tpl .Values.text . }}' })).toThrow('without end');
    expect(() => render(chart, { text: '{{ "".constructor }}{{ .Values.constructor.name }}' })).toThrow(
      'not a valid template',
    );
  });

  test('changes neither the defaults nor a prototype', () => {
    const chart = chartOf(({ values }) => {
      const before = values.image.tag;
      set(set(values.image, 'tag', 'changed'), '__proto__', { polluted: true });
      return `${before} ${String('polluted' in values.image)}`;
    });
    expect([render(chart), render(chart)]).toEqual(['a false', 'a false']);
  });

  test('keeps the bytes of a binary file', () => {
    const files = { 'logo.png': Uint8Array.of(0x89, 0x50, 0xff, 0xc3) };
    expect(render(chartOf((root) => b64enc(method(field(root, 'Files'), 'Get', 'logo.png')), { files }))).toBe(
      'iVD/ww==',
    );
  });

  test('never synthesizes what stands in for a random value', () => {
    const chart = new ConvertedChart(
      newCluster(),
      'shop',
      chartOf(() => randAlphaNum(1)),
      { namespace: 'shop' },
    );
    expect(() => objectsOf(chart)).toThrow('differs between two renderings');
  });

  test('runs once, unless a template asks whether this is an upgrade', () => {
    const counted = jest.fn(({ release }) => release.name);
    new ConvertedChart(newCluster(), 'shop', chartOf(counted), { namespace: 'shop' });
    expect(counted).toHaveBeenCalledTimes(1);
    const asking: ((chart: Context) => unknown)[] = [
      ({ release }) => String(release.isInstall),
      ({ release }) => String(release.revision),
      (root) => tpl('{{ toJson .Release }}', root),
    ];
    for (const data of asking) {
      expect(() => new ConvertedChart(newCluster(), 'shop', chartOf(data), { namespace: 'shop' })).toThrow(
        'installed: is missing',
      );
    }
  });

  test('names the template that gives what JSON cannot hold', () => {
    expect(() => render(chartOf(() => new Date(0)))).toThrow('shop/templates/a.yaml: gives a Date, which has no form');
    expect(() => render(chartOf(() => 0 / 0))).toThrow('gives NaN');
  });
});

describe('updating', () => {
  const changes = (own: string | undefined, old: string | undefined, fresh: string | undefined) => {
    const files = (text: string | undefined) => new Map(text === undefined ? [] : [['a.ts', text]]);
    return mergedChanges(tempFolder(Object.fromEntries(files(own))), files(old), files(fresh));
  };

  test('keeps the line ends of a Windows checkout', () => {
    expect(changes('A\r\nb\r\nc\r\n', 'a\nb\nc\n', 'a\nb\nC\n')).toEqual([
      { path: 'a.ts', content: 'A\r\nb\r\nC\r\n' },
    ]);
  });

  test('loses nothing that the owner wrote', () => {
    expect(changes('mine\n', 'a\n', undefined)).toMatchObject([{ content: 'mine\n', conflict: expect.any(String) }]);
    expect(changes('mine\n', undefined, 'new\n')).toMatchObject([
      { content: expect.stringMatching(/mine\n={7}\nnew/) },
    ]);
    expect(changes(undefined, 'a\n', 'a\n')).toEqual([]);
    expect(() => changes('<<<<<<< yours\n', 'a\n', 'b\n')).toThrow('still has conflict markers');
  });
});
