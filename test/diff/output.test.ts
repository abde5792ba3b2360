import { toMarkdown, toText } from '../../lib/review/diff';
import type { KubeObject } from '../../lib/kube/object';
import { configMap, diff, helmRelease, object, secret, workload } from './support';

describe('no format prints', () => {
  const pem = (body: string) => `-----BEGIN EC PRIVATE KEY-----\n${body}\n-----END EC PRIVATE KEY-----\n`;
  const places: Record<string, (value: string) => KubeObject | KubeObject[]> = {
    "a Secret's data": (value) => secret({ data: { name: btoa(value) } }),
    "an immutable Secret's stringData": (value) => secret({ immutable: true, stringData: { 'a.yaml': `${value}: 1` } }),
    "a Secret's annotation": (value) => secret({}, { annotations: { copy: value } }),
    "a Secret's value that is repeated": (value) => [
      secret({ stringData: { a: value } }),
      workload({ args: [`--x=${value}`] }),
    ],
    'a Secret among values': (value) => helmRelease({ values: { extra: [secret({ data: { name: btoa(value) } })] } }),
    'a variable': (value) => workload({ env: [{ name: 'DB_PASSWORD', value }] }),
    'a flag': (value) => workload({ args: [`--api-key=${value}`] }),
    "a flag's next argument": (value) => workload({ args: ['--token', value] }),
    'a script': (value) =>
      workload({ command: ['sh', '-c', `run --password=${value} --v=1\nPGPASS_TOKEN=${value} psql`] }),
    'a URL': (value) => configMap({ url: `postgres://user:${value}@db/x` }),
    "a chart's value": (value) => helmRelease({ values: { db: { adminPassword: value } } }),
    "a ConfigMap's key": (value) => configMap({ 'oidc-client-secret': value }),
    YAML: (value) =>
      configMap({ 'c.yaml': `db:\n  password: |\n    ${value}\nenv:\n- name: TOKEN\n  value: ${value}\n` }),
    JSON: (value) => configMap({ c: `{"db":{"password":"${value}"}}` }),
    INI: (value) => configMap({ 'c.conf': `[auth]\npassword = ${value}\n` }),
    'a private key': (value) => configMap({ pair: pem(value) }),
  };

  test.each(Object.entries(places))('%s', (_, place) => {
    const [first, second] = ['hunter2-one', 'hunter2-two'];
    const bare = [workload(), configMap({}), helmRelease(), secret({})];
    for (const report of [diff(place(first), place(second)), diff(place(first), bare), diff(bare, place(second))]) {
      expect(report.summary.changed).toBeGreaterThan(0);
      const printed = toText(report, { all: true }) + toMarkdown(report) + JSON.stringify(report);
      expect(printed).not.toMatch(/hunter2|aHVudGVy/);
    }
  });
});

test('what only names a credential is printed', () => {
  const side = (version: string) =>
    workload({ name: 'external-secrets', workingDir: '/', tty: version, args: [`--token-file=/${version}`] });
  const text = toText(diff(side('a'), side('b')));
  expect(text).toContain('tty: a -> b');
  expect(text).toContain('--token-file=/a -> --token-file=/b');
});

describe('a change to thousands of objects', () => {
  const side = (flag: (index: number) => string[]) =>
    Array.from({ length: 3000 }, (_, index) => workload({ args: flag(index) }, {}, 'Deployment', `app-${index}`));

  test('is told once if it is the same', () => {
    const text = toText(
      diff(
        side(() => ['--mtu=1']),
        side(() => []),
      ),
    );
    expect(text).toContain('3000 objects: flag --mtu=1 in container main');
    expect(text.split('\n').length).toBeLessThan(40);
  });

  test('fits a pull request comment, with every section and a count of what is left out', () => {
    const report = diff(
      side((index) => [`--mtu=${index}`]),
      side(() => []),
    );
    const markdown = toMarkdown(report);
    expect(markdown.length).toBeLessThan(65_536);
    expect(markdown).toMatch(/vanish\n[^]*- and \d+ more\n\n### Workloads that restart[^]*<details>[^]*<\/details>\n$/);
    expect(toText(report, { all: true })).toContain('app-2999: flag --mtu=2999');
  });
});

test('text from the manifests stays text', () => {
  const report = diff([workload({ args: ['--a=<b>@team'] }), object('v1', 'X', 'a`b\n\u001b[31m')], workload());
  expect(toText(report)).toContain('X ns/a`b\\u000a\\u001b[31m: deleted');
  expect(toMarkdown(report)).toContain('flag `--a=<b>@team` in container main');
  expect(toMarkdown(report)).toContain('- `` X ns/a`b\\u000a\\u001b[31m ``: deleted');
});
