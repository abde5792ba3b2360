import { spawnSync } from 'node:child_process';
import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { KubeOvn } from 'cdk8s-groundwork';
import { objectsOf, testCluster } from 'cdk8s-groundwork/testing';
import { tempFolder } from '../support/cli';
import { binary } from './support/binaries';
import { useApiServer } from './support/server';

const server = useApiServer();
const DAY = 24 * 60 * 60 * 1000;

function kubectl(args: string[], input?: string) {
  const { status, stdout, stderr } = server.kubectl(args, input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

function apply(items: object[]) {
  kubectl(
    ['apply', '--server-side', '--validate=strict', '-f', '-'],
    JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
  );
}

function tlsObjects(namespace: string, tag?: string) {
  const ovn = new KubeOvn(testCluster({ controlPlane: ['192.0.2.11'] }), 'kube-ovn', {
    namespace,
    tls: true,
    image: { tag },
  });
  return { ovn, objects: objectsOf(ovn).filter(({ metadata }) => metadata.name.startsWith('kube-ovn-tls')) };
}

/** Applies the Job and its RBAC. `run` is its container's command, with its variables and its account's token. */
function install(namespace: string) {
  const { ovn, objects } = tlsObjects(namespace);
  kubectl(['create', 'namespace', namespace]);
  apply(objects);

  const pod = ovn.tlsJob!.toJson().spec!.template.spec!;
  const [program, ...args] = pod.containers[0]!.command!;
  const token = kubectl(['create', 'token', pod.serviceAccountName!, '-n', namespace]).trim();
  const scratch = tempFolder();
  const env = {
    ...Object.fromEntries(pod.containers[0]!.env!.map(({ name, value }) => [name, value ?? namespace])),
    HOME: tempFolder(),
    TMPDIR: scratch,
    PATH: dirname(binary('kubectl')) + delimiter + process.env.PATH,
    KUBECONFIG: server.kubeconfigFor(token, `${namespace}.kubeconfig`),
  };
  return { scratch, env, run: () => spawnSync(program!, args, { env, encoding: 'utf8' }) };
}

const secretIn = (namespace: string) =>
  JSON.parse(kubectl(['get', 'secret', 'kube-ovn-tls', '-n', namespace, '-o', 'json']));

test('the script makes a chain that servers and clients can use, once', () => {
  const { run, scratch } = install('fresh');
  const first = run();
  expect(first).toMatchObject({ status: 0 });
  expect(first.stdout + first.stderr).not.toContain('PRIVATE KEY');
  expect(readdirSync(scratch)).toEqual([]);

  const secret = secretIn('fresh');
  expect(Object.keys(secret.data)).toEqual(['cacert', 'cert', 'key']);
  const pem = (key: string) => Buffer.from(secret.data[key], 'base64');
  const [authority, peer] = [new X509Certificate(pem('cacert')), new X509Certificate(pem('cert'))];
  expect(authority).toMatchObject({ subject: 'CN=ovn-ca', issuer: 'CN=ovn-ca', ca: true });
  expect(peer).toMatchObject({ subject: 'CN=ovn', issuer: 'CN=ovn-ca', ca: false, subjectAltName: undefined });
  expect(peer.checkPrivateKey(createPrivateKey(pem('key')))).toBe(true);
  for (const certificate of [authority, peer]) {
    expect(certificate.publicKey.asymmetricKeyDetails!.modulusLength).toBe(2048);
    expect(Math.round((Date.parse(certificate.validTo) - Date.parse(certificate.validFrom)) / DAY)).toBe(3650);
  }
  const files = tempFolder({ cacert: pem('cacert'), cert: pem('cert') });
  for (const purpose of ['sslserver', 'sslclient']) {
    const args = ['verify', '-x509_strict', '-purpose', purpose, '-CAfile', join(files, 'cacert'), join(files, 'cert')];
    expect(spawnSync('openssl', args, { encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
  }

  expect(run()).toMatchObject({ status: 0 });
  expect(secretIn('fresh')).toEqual(secret);
});

test('a Secret that Helm made stays as it is', () => {
  const { run } = install('switched');
  kubectl(['create', 'secret', 'generic', 'kube-ovn-tls', '-n', 'switched', '--from-literal=cert=from-helm']);
  const before = secretIn('switched');
  expect(run()).toMatchObject({ status: 0, stdout: expect.stringContaining('leaving it alone') });
  expect(secretIn('switched')).toEqual(before);
});

test('the account can read no other Secret and change none', () => {
  const { env } = install('narrow');
  const can = (...question: string[]) =>
    spawnSync(binary('kubectl'), ['auth', 'can-i', ...question, '-n', 'narrow'], {
      env,
      encoding: 'utf8',
    }).stdout.trim();
  expect(can('get', 'secrets/kube-ovn-tls')).toBe('yes');
  expect(can('get', 'secrets/other')).toBe('no');
  for (const verb of ['update', 'patch', 'delete']) expect(can(verb, 'secrets/kube-ovn-tls')).toBe('no');
});

test('the Job applies again, and after its image has changed', () => {
  install('upgraded');
  apply(tlsObjects('upgraded').objects);
  const jobs = () => kubectl(['get', 'jobs', '-n', 'upgraded', '-o', 'name']).trim().split('\n');
  expect(jobs()).toHaveLength(1);
  apply(tlsObjects('upgraded', 'v1.15.4').objects);
  expect(jobs()).toHaveLength(2);
});

test('the server takes the whole component, with every part and hook, twice', () => {
  const ovn = new KubeOvn(testCluster({ controlPlane: ['192.0.2.11'] }), 'kube-ovn', {
    stack: 'dual',
    tls: true,
    ipsec: true,
    interconnection: true,
    dpdk: { enabled: true },
    upgradeFrom: 'v1.11.14',
  });
  const objects = [...objectsOf(ovn), ...ovn.deleteHooks()];
  const generations = () => kubectl(['get', 'crd,deploy,ds', '-A', '-o', 'jsonpath={.items[*].metadata.generation}']);
  apply(objects);
  apply(objects);
  expect(generations()).toMatch(/^1( 1)+$/);
});
