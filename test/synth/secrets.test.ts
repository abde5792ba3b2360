import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { HelmChart, Manifest, Release, suppressRule, YamlFiles, type ClusterProps } from '../../lib';
import { declarePublic, holdingConfiguration } from '../../lib/core/public-data';
import { mask } from '../../lib/kube/secrets';
import { buildStream } from '../../lib/output/synthesize';
import { checkObjects } from '../../lib/review/checks';
import { planCluster } from '../../lib/synth/pipeline';
import { ARGO_CD, filesOf, FLUX, newCluster } from '../delivery/support';
import { sealed } from '../files/support';
import { groundwork, tempFolder, tempProject } from '../support/cli';

const DECRYPTING = { delivery: { ...FLUX, decryption: { secret: 'sops-age' } } };
const CIPHERTEXT = 'ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]';
const body = (fields: object) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: 'db', namespace: 'default' },
  ...fields,
});

function secret(fields: object, props?: ClusterProps) {
  const cluster = newCluster(props);
  const release = new Release(cluster, 'shop');
  return { cluster, release, manifest: new Manifest<{ stringData?: Record<string, string> }>(release, body(fields)) };
}

function loaded(text: string, props: ClusterProps, namespace?: string) {
  const cluster = newCluster(props);
  new YamlFiles(cluster, 'shop', { path: tempFolder({ 'db.yaml': text }), namespace });
  return cluster;
}

describe('a Secret in clear', () => {
  test('stops synthesis under any key, without its value, until one reason is given', () => {
    const { cluster, manifest } = secret({ stringData: { colour: 'plum', password: 'walnut' } });
    expect(() => planCluster(cluster)).toThrow(/holds colour, password in clear.*SOPS.*ExternalSecret.*suppressRule/);
    expect(() => planCluster(cluster)).not.toThrow(/plum|walnut/);
    suppressRule(manifest, 'clear-secret', 'A throwaway cluster.');
    expect(planCluster(cluster).warnings).toEqual([]);
  });

  test('is a warning in other input', () => {
    expect(checkObjects([body({ data: { a: 'YQ==' } })])).toMatchObject([
      { rule: 'clear-secret', severity: 'warning' },
    ]);
  });

  test('passes with the keys and values that are declared public, and no others', () => {
    const withData = (stringData: object) => () => {
      const { cluster, release } = secret({ stringData });
      declarePublic(release, [body({ data: { user: btoa('admin') } })]);
      planCluster(cluster);
    };
    expect(withData({ user: 'admin' })).not.toThrow();
    expect(withData({ user: 'other' })).toThrow('[clear-secret]');
    expect(withData({ user: 'admin', pin: 'admin' })).toThrow('[clear-secret]');
  });

  test("passes as a component's configuration, unless that has a password or is edited", () => {
    const configured = (text: string) => {
      const made = secret({ stringData: { 'app.conf': text } });
      holdingConfiguration(made.manifest);
      return made;
    };
    const { cluster, manifest } = configured('colour = plum');
    expect(() => planCluster(cluster)).not.toThrow();
    manifest.edit(({ stringData }) => (stringData!.more = 'walnut'));
    expect(() => planCluster(cluster)).toThrow('[clear-secret]');
    expect(() => planCluster(configured('password = walnut').cluster)).toThrow('[clear-secret]');
  });

  test('is written as data, in a folder and in a stream', () => {
    const { cluster, release } = secret({ data: { a: btoa('old'), b: btoa('b') }, stringData: { a: 'né' } });
    suppressRule(release, 'clear-secret', 'A throwaway cluster.');
    const stored = body({ data: { a: Buffer.from('né').toString('base64'), b: btoa('b') } });
    expect(filesOf(cluster).read('shop/secret_default_db.yaml')).toEqual(stored);
    expect(parse(buildStream(cluster))).toEqual(stored);
  });
});

test("a password in a chart's values stops synthesis", () => {
  const cluster = newCluster({ delivery: FLUX });
  const chart = { repository: 'https://charts.example.org', chart: 'db', version: '1.0.0', namespace: 'default' };
  new HelmChart(cluster, 'db', { ...chart, values: { auth: { password: 'walnut' } } });
  expect(() => planCluster(cluster)).toThrow(/auth\.password.*suppressRule.*\[password\]/);
});

test('a placeholder for one does not', () => {
  const cluster = newCluster({ delivery: FLUX });
  const values = { config: 'login required password="broker-password-placeholder";' };
  new HelmChart(cluster, 'db', {
    repository: 'https://charts.example.org',
    chart: 'db',
    version: '1.0.0',
    namespace: 'db',
    values,
  });
  expect(planCluster(cluster).warnings).toEqual([]);
});

describe('a SOPS file', () => {
  test('with a key that was added by hand stops synthesis, and no suppression helps', () => {
    const cluster = loaded(sealed('db').replace('stringData:', 'stringData:\n    extra: walnut'), DECRYPTING);
    suppressRule(cluster, 'clear-secret', 'It does not help.');
    expect(() => planCluster(cluster)).toThrow(/db\.yaml:8.*has stringData\.extra in clear/);
  });

  test('is given its namespace under Flux alone, with every object of the file once', () => {
    const text = `${sealed('a', '')}---\n${sealed('b')}`;
    const { read } = filesOf(loaded(text, DECRYPTING, 'default'));
    for (const name of ['a', 'b']) expect(read(`shop/secret_default_${name}.yaml`)).toEqual(parse(sealed(name)));
    expect(read('_flux/kustomization_shop.yaml').spec.decryption.provider).toBe('sops');
    expect(() => planCluster(loaded(text, {}, 'default'))).toThrow('MAC would not survive');
  });

  describe.each([
    ['YAML', `pin: ${CIPHERTEXT}\nsops:\n    mac: ${CIPHERTEXT}\n    unencrypted_suffix: _clear\n`, 'more: a\n'],
    ['an env file', `PIN=${CIPHERTEXT}\nsops_mac=${CIPHERTEXT}\nsops_unencrypted_suffix=_clear\n`, 'more=a\n'],
    [
      'several documents',
      `pin: ${CIPHERTEXT}\nsops:\n  mac: ${CIPHERTEXT}\n  unencrypted_suffix: _\n`,
      'more: a\n---\n',
    ],
    [
      'an INI file',
      `[db]\npin = ${CIPHERTEXT}\n[sops]\nmac = ${CIPHERTEXT}\nunencrypted_suffix = _\n`,
      '[db]\nmore = a\n',
    ],
  ])("as a Secret's value, in %s,", (_, file, added) => {
    const holding = (props: ClusterProps, text = file) => secret({ stringData: { file: text } }, props).cluster;

    test('is decrypted by Flux', () => {
      const { read } = filesOf(holding(DECRYPTING));
      expect(read('_flux/kustomization_shop.yaml').spec.decryption.provider).toBe('sops');
      expect(atob(read('shop/secret_default_db.yaml').data.file)).toBe(file);
    });

    test('stops wherever it would stay encrypted, or has a key in clear', () => {
      expect(() => planCluster(holding({}))).toThrow('only Flux decrypts');
      expect(() => planCluster(holding({ delivery: ARGO_CD }))).toThrow('only Flux decrypts');
      expect(() => planCluster(holding({ delivery: FLUX }))).toThrow('Flux has no key');
      expect(() => buildStream(holding(DECRYPTING))).toThrow('cannot be in a stream');
      expect(() => planCluster(holding(DECRYPTING, added + file))).toThrow(/stringData\.file\.(db\.)?more in clear/);
    });
  });

  test('that a generator has taken apart stops under any tool', () => {
    const { cluster } = secret({ data: { PIN: btoa(CIPHERTEXT) } }, DECRYPTING);
    expect(() => planCluster(cluster)).toThrow('nothing can decrypt them');
  });
});

test('the cache holds nothing in clear, and only its owner can read it', () => {
  const cwd = tempProject({
    'main.ts': `import { App, Cluster, Manifest, Release } from 'cdk8s-groundwork';
      const app = new App();
      new Manifest(new Release(new Cluster(app, 'prod'), 'shop'), ${JSON.stringify(body({ stringData: { a: 'walnut' } }))});
      app.synth();`,
  });
  expect(groundwork(['synth'], { cwd }).status).toBe(1);
  const cache = join(cwd, 'node_modules', '.cache', 'cdk8s-groundwork');
  const entries = readdirSync(cache).map((name) => join(cache, name));
  expect(entries).not.toEqual([]);
  expect(entries.filter((path) => readFileSync(path).includes('walnut'))).toEqual([]);
  expect([cache, ...entries].filter((path) => statSync(path).mode & 0o077)).toEqual([]);
});

describe('a report', () => {
  test.each([
    [{ op: 'add', path: '/data/pepper-1', value: 'walnut' }],
    [{ op: 'replace', path: '/spec/values/auth/password', value: 'walnut' }],
    [{ op: 'add', path: '/stringData', value: { colour: 'walnut' } }],
    [{ patch: '- op: add\n  value: walnut\n  path: /stringData/colour\n- op: add\n  path: /spec/a\n  value: b' }],
    [{ patch: JSON.stringify([{ op: 'add', path: '/stringData/colour', value: 'walnut' }]) }],
    [{ secureJsonData: { header: 'walnut' } }],
    [{ 'sources.yaml': 'secureJsonData:\n  header: walnut\n' }],
    [{ args: ['backup', '--user', 'root:walnut'] }],
    [{ args: ['--user=root:walnut'] }],
    [{ script: 'backup -u "root:walnut" now' }],
    [{ slack_api_url: 'https://chat.example.org/walnut' }],
    [{ url: 'https://chat.example.org/hooks/walnut4x9k2m' }],
  ])('hides %j', (value) => {
    expect(JSON.stringify(mask(value))).not.toContain('walnut');
  });

  test.each([
    [{ op: 'replace', path: '/spec/replicas', value: 'three' }],
    [{ patch: '- op: add\n  path: /spec/secretName\n  value: three' }],
    [{ args: ['--user', '1000:1000'] }],
    [{ url: 'https://docs.example.org/webhooks/overview' }],
    [{ secret: { items: [{ key: 'ca.pem', path: 'a' }] } }, 'ca.pem'],
  ])('shows %j', (...[value, part = JSON.stringify(value)]) => {
    expect(JSON.stringify(mask(value))).toContain(part);
  });
});
