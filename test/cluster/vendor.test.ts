import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { create } from 'tar';
import { BIN, readFiles, tempFolder, tempProject, writeFiles } from '../support/cli';
import { binary, helm4 } from './support/binaries';

const sha256 = (content: string | Buffer) => createHash('sha256').update(content).digest('hex');

/** An HTTP repository and an OCI registry on loopback, as the files that they serve. */
const served = new Map<string, string | Buffer>();
const MANIFEST = 'application/vnd.oci.image.manifest.v1+json';
const server = createServer(({ url = '' }, response) => {
  const body = served.get(url);
  if (body === undefined) return response.writeHead(404).end();
  const type = url.includes('/manifests/') ? MANIFEST : 'application/octet-stream';
  const digest = `sha256:${sha256(body)}`;
  response.writeHead(200, { 'content-type': type, 'content-length': body.length, 'docker-content-digest': digest });
  return response.end(body);
});
let host = '';
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
});
afterAll(() => once(server.close(), 'close'));

const entries = new Map<string, object>();

/** Changes what the index says of a version. */
function relist(version: string, changes: object) {
  entries.set(version, { ...entries.get(version), ...changes });
  served.set('/index.yaml', JSON.stringify({ apiVersion: 'v1', entries: { shop: [...entries.values()] } }));
}

/** Puts a version of the chart `shop` in both, and returns its digest. */
function publish(version: string, template = 'a.yaml', files = {}) {
  const metadata = { apiVersion: 'v2', name: 'shop', version };
  const cwd = tempFolder({
    'shop/Chart.yaml': JSON.stringify(metadata),
    'shop/values.yaml': '# How many pods.\nreplicas: 1\n',
    [`shop/templates/${template}`]: '',
    ...files,
  });
  create({ sync: true, gzip: true, cwd, file: join(cwd, 'shop.tgz') }, ['shop']);
  const archive = readFileSync(join(cwd, 'shop.tgz'));

  served.set(`/shop-${version}.tgz`, archive);
  entries.set(version, { ...metadata, digest: sha256(archive), urls: [`shop-${version}.tgz`] });
  relist(version, {});

  const blob = (type: string, content: string | Buffer) => {
    const digest = `sha256:${sha256(content)}`;
    served.set(`/v2/charts/shop/blobs/${digest}`, content);
    return { mediaType: `application/vnd.cncf.helm.${type}`, digest, size: content.length };
  };
  const config = blob('config.v1+json', JSON.stringify(metadata));
  const layers = [blob('chart.content.v1.tar+gzip', archive)];
  const manifest = JSON.stringify({ schemaVersion: 2, mediaType: MANIFEST, config, layers });
  for (const name of [version, `sha256:${sha256(manifest)}`]) served.set(`/v2/charts/shop/manifests/${name}`, manifest);
  served.set('/v2/charts/shop/tags/list', JSON.stringify({ name: 'charts/shop', tags: [...entries.keys()] }));
  return `sha256:${sha256(archive)}`;
}

function vendor(cwd: string, args: string[], helm = binary('helm'), home = tempFolder()) {
  const env = {
    ...process.env,
    GROUNDWORK_HELM: helm,
    HELM_CONFIG_HOME: home,
    HELM_CACHE_HOME: home,
    DOCKER_CONFIG: home,
    NO_PROXY: '127.0.0.1',
  };
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [BIN, 'vendor', ...args], { cwd, env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

const refusal = (text: string) => ({ status: 2, stdout: '', stderr: expect.stringContaining(text) });

test.each([
  ['Helm 3', () => binary('helm')],
  ['Helm 4', helm4],
])('%s fetches a chart over HTTP and from a registry', async (_, helm) => {
  const digest = publish('1.0.0');
  publish('1.1.0');
  for (const args of [
    [`http://${host}`, 'shop', '--version', '1.0.0'],
    [`oci://${host}/charts/shop@1.0.0`, '--plain-http'],
    [`oci://${host}/charts/shop@sha256:${sha256(served.get('/v2/charts/shop/manifests/1.0.0')!)}`, '--plain-http'],
  ]) {
    const cwd = tempFolder();
    expect(await vendor(cwd, args, helm())).toMatchObject({ status: 0 });
    const files = readFiles(join(cwd, 'charts'));
    expect(Object.keys(files).sort()).toEqual([
      'shop.values.ts',
      'shop.vendor.json',
      'shop/Chart.yaml',
      'shop/templates/a.yaml',
      'shop/values.yaml',
    ]);
    expect(JSON.parse(files['shop.vendor.json']!)).toMatchObject({ chart: 'shop', version: '1.0.0', digest });
    expect(files['shop.values.ts']).toMatch(/export type ShopValues[^]*How many pods\.[^]*replicas\?: number/);
  }
});

test('an upgrade replaces the files, and nothing is lost or swapped without --force', async () => {
  const cwd = tempFolder();
  const fetch = (version: string, ...flags: string[]) => vendor(cwd, [`http://${host}/shop@${version}`, ...flags]);
  publish('2.0.0');
  publish('2.1.0', 'b.yaml');
  await fetch('2.0.0');
  expect(await fetch('2.1.0')).toMatchObject({ status: 0 });
  const vendored = readFiles(cwd);
  expect(Object.keys(vendored).filter((path) => path.includes('templates'))).toEqual(['charts/shop/templates/b.yaml']);

  publish('2.1.0', 'c.yaml');
  expect(await fetch('2.1.0')).toEqual(refusal('when it was vendored'));
  served.set('/shop-2.0.0.tgz', Buffer.concat([served.get('/shop-2.0.0.tgz') as Buffer, Buffer.alloc(8)]));
  expect(await fetch('2.0.0')).toEqual(refusal('index does not list'));
  expect(await fetch('9.9.9')).toEqual(refusal('cannot be fetched'));
  expect(readFiles(cwd)).toEqual(vendored);

  writeFiles(cwd, { 'charts/shop/values.yaml': 'edited: true' });
  expect(await fetch('2.1.0')).toEqual(refusal('was edited'));
  expect(await fetch('2.1.0', '--force')).toMatchObject({ status: 0 });
});

test("a folder of the user's own, a login in the URL and a missing chart are refused", async () => {
  const cwd = tempFolder({ 'charts/shop/Chart.yaml': 'name: shop' });
  expect(await vendor(cwd, [`http://${host}`, 'shop'])).toEqual(refusal('was not vendored'));
  expect(await vendor(cwd, [`http://user:word@${host}`, 'shop'])).toEqual(refusal('holds a login'));
  const withToken = await vendor(cwd, [`http://${host}?token=walnut`, 'shop']);
  expect(withToken).toEqual(refusal('or a query'));
  expect(withToken.stderr).not.toContain('walnut');
  expect(await vendor(cwd, [`http://${host}`])).toEqual(refusal('names no chart'));
});

test('an archive is held to its own entry of the index, under a name from helm repo add too', async () => {
  const home = tempFolder({ 'repositories.yaml': `repositories: [{ name: ours, url: "http://${host}" }]` });
  const fetch = (version: string) => vendor(tempFolder(), [`ours/shop@${version}`], binary('helm'), home);
  publish('3.0.0');
  const newer = publish('3.1.0');
  expect(await fetch('~3.0')).toMatchObject({ status: 0, stderr: expect.stringContaining('shop 3.0.0') });
  relist('3.0.0', { urls: ['shop-3.1.0.tgz'] });
  expect(await fetch('3.0.0')).toEqual(refusal('does not list for 3.0.0'));
  relist('3.0.0', { digest: newer });
  expect(await fetch('3.0.0')).toEqual(refusal('version 3.1.0 for 3.0.0'));
  relist('3.1.0', { digest: undefined });
  expect(await fetch('3.1.0')).toMatchObject({ status: 0 });
});

test("a vendored folder renders as its archive does, whatever the parent's .helmignore says", async () => {
  publish('4.0.0', 'a.yaml', {
    'shop/.helmignore': '*.sql\n',
    'shop/.gitignore': 'charts/\n',
    'shop/charts/db/Chart.yaml': 'apiVersion: v2\nname: db\nversion: 1.0.0\n',
    'shop/charts/db/init.sql': 'CREATE TABLE orders;',
    'shop/charts/db/templates/a.yaml': 'kind: ConfigMap\ndata: { sql: "{{ .Files.Get "init.sql" }}" }',
  });
  const cwd = tempFolder({ 'shop.tgz': served.get('/shop-4.0.0.tgz')! });
  expect(await vendor(cwd, ['shop.tgz'])).toMatchObject({ status: 0 });
  const render = (path: string) => execFileSync(binary('helm'), ['template', path], { cwd, encoding: 'utf8' });
  expect(render('charts/shop')).toBe(render('shop.tgz'));
  expect(render('charts/shop')).toContain('CREATE TABLE');
  expect(Object.keys(readFiles(cwd))).not.toContain('charts/shop/.gitignore');
});

test('a local folder is vendored without what it ignores, and to the same bytes each time', async () => {
  const cwd = tempFolder({
    'src/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.0.0\n',
    'src/.helmignore': '.env\n',
    'src/.env': 'A=b',
  });
  expect(await vendor(cwd, ['./src'])).toMatchObject({ status: 0 });
  const files = readFiles(join(cwd, 'charts'));
  expect(Object.keys(files).sort()).toEqual(['shop.values.ts', 'shop.vendor.json', 'shop/Chart.yaml']);
  const record = JSON.parse(files['shop.vendor.json']!);
  expect(record).toMatchObject({ repository: 'file://src', chart: 'shop', digest: record.contents });
});

test('--outdated lists what is newer, and without arguments an edited record is an upgrade', async () => {
  const cwd = tempProject({
    'main.ts': `import { App, Cluster, Kruise } from 'cdk8s-groundwork';
      const app = new App();
      new Kruise(new Cluster(app, 'prod'), 'kruise', { version: '1.8.0' });
      app.synth();`,
  });
  publish('5.0.0');
  await vendor(cwd, [`http://${host}/shop@5.0.0`]);
  await vendor(cwd, [`oci://${host}/charts/shop@5.0.0`, '--plain-http', '--into=oci']);
  const digest = publish('5.1.0');
  publish('6.0.0-rc.1');
  for (const into of ['charts', 'oci']) {
    const { stdout } = await vendor(cwd, ['--outdated', `--into=${into}`]);
    expect(stdout).toMatch(new RegExp(`^${into}/shop: 5.0.0 -> 5.1.0\nprod/kruise: 1.8.0 -> `));
    const record = join(cwd, into, 'shop.vendor.json');
    writeFiles('', { [record]: readFileSync(record, 'utf8').replace('5.0.0', '5.1.0') });
    expect(await vendor(cwd, [`--into=${into}`])).toMatchObject({ status: 0 });
    expect(JSON.parse(readFileSync(record, 'utf8'))).toMatchObject({ version: '5.1.0', digest });
    expect(readFiles(join(cwd, into))['shop/Chart.yaml']).toContain('5.1.0');
  }
});
