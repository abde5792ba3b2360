import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { once } from 'node:events';
import { join } from 'node:path';
import { checkObjects } from '../../lib/review/checks';
import { vendorSchemas } from '../../lib/sources/schemas/vendor';
import { groundwork, readFiles, tempFolder, tempProject } from '../support/cli';
import { crd, helmRelease, object, shout, workload } from './fixtures';

/** As the public catalogue writes a CRD's schema. */
const SHOUT = JSON.stringify({
  type: 'object',
  properties: {
    spec: {
      type: 'object',
      additionalProperties: false,
      properties: {
        volume: { type: ['integer', 'null'] },
        port: { oneOf: [{ type: 'string' }, { type: 'integer' }] },
        free: { type: 'object' },
        echo: { $ref: '#/properties/spec' },
      },
    },
  },
});
const ENTRY = 'example.org/shout_v1.json';

function check(files: Record<string, string>, objects: object[], ...more: string[]) {
  const cwd = tempFolder({ ...files, 'all.json': JSON.stringify({ kind: 'List', items: objects }) });
  const { stdout, ...result } = groundwork(
    ['check', 'all.json', '--skip', 'unprovided-kind', '--format', 'json', ...more],
    { cwd },
  );
  const { findings = [], unchecked } = JSON.parse(stdout || '{}');
  return { ...result, unchecked, fields: findings.map(({ field }: { field: string }) => field) };
}

describe('a catalogue of JSON schemas', () => {
  test('checks the versions that it has, and only those files are read', () => {
    const files = { [`all/${ENTRY}`]: SHOUT, 'all/example.org/other_v1.json': 'not JSON', 'all/index.yaml': 'a: [' };
    const given = { ...shout({ volume: 'up', port: true, free: { a: 1 }, echo: { volum: 1 } }), spce: {} };
    const later = object('example.org/v2', 'Shout', 'apps/later');
    expect(check(files, [given, later], '--schemas', 'all')).toMatchObject({
      fields: ['spec.echo.volum', 'spce', 'spec.volume', 'spec.port'],
      unchecked: ['Shout.example.org'],
    });
  });

  test('in schemas/ needs no option, and gives way to a CRD', () => {
    const files = { [`schemas/${ENTRY}`]: SHOUT, 'schemas/of-my-own.json': '{"type": "object"}' };
    expect(check(files, [shout({ pitch: 1 })])).toMatchObject({ fields: ['spec.pitch'], unchecked: [] });
    expect(check(files, [shout({ pitch: 1 }), crd({ properties: { pitch: { type: 'integer' } } })]).fields).toEqual([]);
  });

  test('in schemas/ serves synthesis too', () => {
    const program = `import { App, Cluster, Manifest, Release } from 'cdk8s-groundwork';
      const app = new App();
      const release = new Release(new Cluster(app, 'prod', { provides: ['example.org'] }), 'own');
      new Manifest(release, ${JSON.stringify(shout({ volum: 1 }))});
      app.synth();`;
    const { stderr } = groundwork(['synth'], { cwd: tempProject({ 'main.ts': program, [`schemas/${ENTRY}`]: SHOUT }) });
    expect(stderr).toContain('Did you mean "volume"?');
  });

  test('with a damaged entry is bad input, with the file named', () => {
    const { status, stderr } = check({ [`schemas/${ENTRY}`]: SHOUT.slice(0, 20) }, [shout()]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(`${ENTRY}: is not JSON`)]);
  });
});

describe("Flux's kinds", () => {
  const found = (one: object) =>
    checkObjects([one as never], { provides: ['flux'] }).map(({ severity, rule }) => `${severity} ${rule}`);

  test.each([
    [{ timeOut: '5m' }, 'error unknown-field'],
    [{ createNamespace: true }, 'error unknown-field'],
    [{ interval: 'hourly' }, 'error invalid-value'],
    [{ chartRef: undefined }, 'error failed-validation'],
    [{ quantumRollout: true }, 'warning unknown-field'],
  ])('%j gives %s', (spec, finding) => {
    expect(found(JSON.parse(JSON.stringify(helmRelease('apps/web', spec))))).toEqual([finding]);
  });

  test('of an earlier Flux are left alone', () => {
    expect(found(object('helm.toolkit.fluxcd.io/v2beta1', 'HelmRelease', 'apps/web', { spec: { any: 1 } }))).toEqual(
      [],
    );
  });
});

describe('vendorSchemas', () => {
  const asked: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    asked.push(url);
    response.statusCode = url.includes('broken') ? 503 : url.endsWith(ENTRY) ? 200 : 404;
    response.end(url.startsWith('/portal') ? '<html>' : SHOUT);
  });
  const at = (path: string) => `http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}`;
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => once(server.close(), 'close'));

  test('fetches just the kinds that have no schema, and names those that the catalogue lacks', async () => {
    const folder = tempFolder();
    const odd = object('../..evil/v1', 'Up', 'a');
    const clusters = [
      [shout(), workload(), helmRelease('apps/web'), odd],
      [shout(), object('a.org/v1', 'Rare', 'a')],
    ];
    expect(await vendorSchemas(clusters, { catalogue: at('main'), folder })).toEqual({
      written: [join(folder, ENTRY)],
      missing: ['../..evil/v1 Up', 'a.org/v1 Rare'],
    });
    expect(asked.sort()).toEqual(['/main/a.org/rare_v1.json', `/main/${ENTRY}`]);
    expect(readFiles(folder)).toEqual({ [ENTRY]: SHOUT });
  });

  test('writes nothing unless all can be had', async () => {
    const folder = tempFolder({ [ENTRY]: '{}' });
    const objects = [shout(), object('broken.org/v1', 'A', 'a')];
    await expect(vendorSchemas([objects], { catalogue: at('main/'), folder })).rejects.toThrow('status 503');
    await expect(vendorSchemas([[shout()]], { catalogue: at('portal'), folder })).rejects.toThrow('no JSON schema');
    expect([readFileSync(join(folder, ENTRY), 'utf8'), existsSync(join(folder, 'broken.org'))]).toEqual(['{}', false]);
  });
});
