import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFiles, ROOT, tempFolder } from '../support/cli';

const POD_PATH = /(?<=[ =])\/(?=etc\/|opt\/|tmp\/|var\/|host-cni-bin)/g;
const TOKEN = { 'var/run/secrets/kubernetes.io/serviceaccount/token': 'the-token' };
const NODE_CONFIG = { 'etc/origin/node/node-config.yaml': '' };
const BOOTSTRAPPED = { ...TOKEN, ...NODE_CONFIG, 'etc/origin/node/node.kubeconfig': '' };

/** Runs a script with a temporary folder for the pod's root, and stand-ins that log their calls. */
function run(name: string, files: Record<string, string>, behaviour: Record<string, string> = {}) {
  const commands = {
    sleep: '',
    openshift: '',
    oc: 'case "$*" in *current-context) echo node-context ;; *--flatten) echo flattened ;; esac',
    ...behaviour,
  };
  const standIns = Object.entries(commands).map(([command, body]) => [
    `bin/${command}`,
    `#!/bin/sh\necho "${command} $*" >> calls\n${body}\n`,
  ]);
  const root = tempFolder({ calls: '', 'tmp/.keep': '', ...Object.fromEntries(standIns), ...files });
  for (const [path] of standIns) chmodSync(join(root, path!), 0o755);
  const script = readFileSync(join(ROOT, 'lib/components/kuryr', name), 'utf8').replace(POD_PATH, './');
  const env = { PATH: `${join(root, 'bin')}:${process.env.PATH}` };
  const { status, stderr } = spawnSync('bash', ['--norc', '-c', script], { cwd: root, env, encoding: 'utf8' });
  const after = readFiles(root);
  return { root, status, stderr, after, calls: after.calls!.replaceAll('./', '/').split('\n').filter(Boolean) };
}

describe('install-cni-plugins', () => {
  const host = { 'host-cni-bin/old': 'old', 'host-cni-bin/.hidden/old': 'old', 'host-cni-bin-backup/kept': 'kept' };

  test("replaces the node's plugins, and nothing beside them", () => {
    const { root, status, after } = run('install-cni-plugins.sh', {
      ...host,
      'opt/cni/bin/loopback': 'new',
      'opt/cni/bin/more/vlan': 'new',
    });
    expect(status).toBe(0);
    expect(readFiles(join(root, 'host-cni-bin'))).toEqual({ loopback: 'new', 'more/vlan': 'new' });
    expect(after['host-cni-bin-backup/kept']).toBe('kept');
  });

  test('removes nothing when the image has no plugins', () => {
    expect(run('install-cni-plugins.sh', host)).toMatchObject({ status: 1, after: host });
  });
});

describe('sky-dns', () => {
  test("starts the DNS server with the pod's token, which it does not log", () => {
    const { status, stderr, calls, after } = run('sky-dns.sh', {
      ...BOOTSTRAPPED,
      'etc/origin/node/system:a.kubeconfig': '',
    });
    expect([status, stderr, after['tmp/kubeconfig']]).toEqual([0, '', 'flattened\n']);
    expect(calls).toEqual([
      'oc config --config=/etc/origin/node/node.kubeconfig view --flatten',
      'oc config --config=/tmp/kubeconfig set-credentials sa --token=the-token',
      'oc config --config=/tmp/kubeconfig current-context',
      'oc config --config=/tmp/kubeconfig set-context node-context --user=sa',
      'openshift start network --enable=dns --config=/etc/origin/node/node-config.yaml --kubeconfig=/tmp/kubeconfig --loglevel=2',
    ]);
  });

  test("falls back on the first of the node's own kubeconfigs", () => {
    const own = { 'etc/origin/node/system:b.kubeconfig': '', 'etc/origin/node/system:a.kubeconfig': '' };
    expect(run('sky-dns.sh', { ...TOKEN, ...NODE_CONFIG, ...own }).calls[0]).toContain('system:a.kubeconfig');
    expect(run('sky-dns.sh', { ...TOKEN, ...NODE_CONFIG })).toMatchObject({ status: 1, calls: [] });
  });

  test("exports the node's settings", () => {
    const settings = { 'etc/sysconfig/origin-node': 'DEBUG_LOGLEVEL=5\nPROXY=proxy.test\n' };
    const { calls } = run('sky-dns.sh', { ...BOOTSTRAPPED, ...settings }, { openshift: 'echo "$PROXY" >> calls' });
    expect(calls.slice(-2)).toEqual([expect.stringContaining('--loglevel=5'), 'proxy.test']);
  });

  test("waits for the node's configuration", () => {
    const files = { ...TOKEN, 'etc/origin/node/node.kubeconfig': '' };
    const { status, calls } = run('sky-dns.sh', files, { sleep: 'touch etc/origin/node/node-config.yaml' });
    expect([status, calls[0], calls.length]).toEqual([0, 'sleep 15', 6]);
  });

  test('gives up after 41 misses', () => {
    const { status, stderr, calls } = run('sky-dns.sh', TOKEN);
    expect([status, stderr.match(/^warning/gm)!.length, new Set(calls)]).toEqual([1, 41, new Set(['sleep 15'])]);
  });

  test('starts nothing after a command fails', () => {
    const { status, calls } = run('sky-dns.sh', BOOTSTRAPPED, { oc: 'case "$*" in *current-context) exit 3 ;; esac' });
    expect([status, calls.length]).toEqual([3, 3]);
  });
});
