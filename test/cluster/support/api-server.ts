import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { KubeObject } from '../../../lib/kube/object';
import { binary } from './binaries';
import { contentsOf, restore, type Contents } from './store';

const LOOPBACK = '127.0.0.1';
/** These programs spend much of their short lives collecting garbage. */
const LAZY_GO = { GOGC: '800', GOMEMLIMIT: '1GiB' };

/** Those that make pods, and what pods and namespaces depend on. None of them calls a node or a cloud. */
const CONTROLLERS = [
  'clusterrole-aggregation',
  'daemonset',
  'deployment',
  'disruption',
  'garbage-collector',
  'job',
  'namespace',
  'replicaset',
  'resourcequota',
  'serviceaccount',
  'statefulset',
  'ttl-after-finished',
].map((name) => `${name}-controller`);

async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, LOOPBACK));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

async function kill(processes: ChildProcess[]) {
  const running = processes.filter((child) => child.exitCode === null && child.signalCode === null);
  const exits = running.map((child) => once(child, 'exit'));
  running.forEach((child) => child.kill('SIGKILL'));
  await Promise.all(exits);
}

/** etcd and kube-apiserver on loopback. There is no kubelet, so no pod runs. */
export class ApiServer {
  readonly folder = mkdtempSync(join(tmpdir(), 'groundwork-server-'));
  /** An administrator's kubeconfig. */
  readonly kubeconfig = join(this.folder, 'kubeconfig');
  /** The certificate to trust. */
  readonly caFile = join(this.folder, 'certs', 'apiserver.crt');
  url = '';
  private readonly token = randomUUID();
  private readonly processes: ChildProcess[] = [];
  private empty?: { etcd: string; contents: Contents; groups: string };

  /** Starts the server. One that runs already is made as empty as it was, which is far quicker. */
  async start() {
    if (this.empty && (await this.clear(this.empty))) return;
    await this.stop();
    mkdirSync(this.folder, { mode: 0o700 });
    const [client, peer, secure] = await freePorts(3);
    const etcd = `http://${LOOPBACK}:${client}`;
    const peerUrl = `http://${LOOPBACK}:${peer}`;
    this.url = `https://${LOOPBACK}:${secure}`;
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const key = this.write('accounts.key', privateKey.export({ type: 'pkcs1', format: 'pem' }));

    this.run('etcd', {
      'data-dir': join(this.folder, 'etcd'),
      'listen-client-urls': etcd,
      'advertise-client-urls': etcd,
      'listen-peer-urls': peerUrl,
      'initial-advertise-peer-urls': peerUrl,
      'initial-cluster': `default=${peerUrl}`,
      'unsafe-no-fsync': true,
    });
    this.run('kube-apiserver', {
      'etcd-servers': etcd,
      'bind-address': LOOPBACK,
      'advertise-address': LOOPBACK,
      'secure-port': secure,
      'cert-dir': join(this.folder, 'certs'),
      'token-auth-file': this.write('tokens.csv', `${this.token},admin,admin,system:masters\n`),
      'service-account-key-file': key,
      'service-account-signing-key-file': key,
      'service-account-issuer': this.url,
      'service-cluster-ip-range': '10.96.0.0/16,fd00:10:96::/112',
      'authorization-mode': 'RBAC',
      'allow-privileged': true,
      'endpoint-reconciler-type': 'none',
      // Without these two, an applied webhook or APIService makes the server dial Service addresses.
      'enable-aggregator-routing': true,
      'disable-admission-plugins': 'MutatingAdmissionWebhook,ValidatingAdmissionWebhook',
    });
    this.kubeconfigFor(this.token, 'kubeconfig');
    await this.ready();
    this.empty = { etcd, contents: await contentsOf(etcd), groups: await this.groups() };
  }

  /** Whether the server has forgotten the earlier test. Its controllers are not made for changes behind their back. */
  private async clear({ etcd, contents, groups }: NonNullable<typeof this.empty>) {
    // The scheduler and the controller manager come after etcd and the server.
    await kill(this.processes.splice(2));
    await restore(etcd, contents);
    for (let tries = 200; (await this.groups()) !== groups; await sleep(100)) {
      if (tries-- === 0) return false;
    }
    rmSync(join(this.folder, 'cache'), { recursive: true, force: true });
    return true;
  }

  private async groups() {
    return JSON.parse((await this.call('GET', '/apis')).text)
      .groups.map(({ name }) => name)
      .sort()
      .join();
  }

  /** Adds the scheduler and the controller manager, which listen on no port. */
  startControllers() {
    const flags = { kubeconfig: this.kubeconfig, 'secure-port': 0, 'leader-elect': false, 'kube-api-qps': 200 };
    this.run('kube-scheduler', flags);
    this.run('kube-controller-manager', { ...flags, controllers: CONTROLLERS.join(',') });
  }

  async stop() {
    await kill(this.processes.splice(0));
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Writes a kubeconfig for a token, and returns its path. */
  kubeconfigFor(token: string, name: string) {
    const config = {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': 'test',
      clusters: [{ name: 'test', cluster: { server: this.url, 'certificate-authority': this.caFile } }],
      users: [{ name: 'test', user: { token } }],
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
    };
    return this.write(name, JSON.stringify(config));
  }

  /** The environment in which kubectl and Helm reach this server and no other. */
  get env() {
    return { ...process.env, ...LAZY_GO, KUBECONFIG: this.kubeconfig, KUBECACHEDIR: join(this.folder, 'cache') };
  }

  /** Runs kubectl as the administrator. */
  kubectl(args: string[], input?: string) {
    const options = { input, env: this.env, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
    const { status, stdout, stderr } = spawnSync(binary('kubectl'), args, options);
    return { status, stdout, stderr };
  }

  /** Returns once every CRD is served. kubectl fails, and does not wait, if one has no conditions yet. */
  awaitCrds() {
    for (let tries = 100; ; tries--) {
      const { status, stderr } = this.kubectl(['wait', '--for=condition=Established', 'crd', '--all', '--timeout=2m']);
      if (status === 0) return;
      if (tries === 0 || !stderr.includes('conditions accessor error')) throw new Error(stderr);
    }
  }

  /** One API call as the administrator. A PATCH is a server-side apply, unless `patch` names another type. */
  call(method: string, path: string, body?: unknown, patch = 'apply-patch+yaml') {
    const content = body === undefined ? '' : JSON.stringify(body);
    const headers = {
      // Node states none for a DELETE, whose body the server then ignores.
      'content-length': Buffer.byteLength(content),
      authorization: `Bearer ${this.token}`,
      'content-type': method === 'PATCH' ? `application/${patch}` : 'application/json',
    };
    // No kept-alive socket: it would die unnoticed during a synchronous kubectl.
    return new Promise<{ status: number; text: string; warnings: string[] }>((resolve, reject) => {
      request(this.url + path, { method, headers, ca: readFileSync(this.caFile), agent: false }, (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
        response.on('end', () =>
          resolve({ status: response.statusCode!, text, warnings: response.headersDistinct.warning ?? [] }),
        );
      })
        .on('error', reject)
        .end(content);
    });
  }

  /** Hands over each event of a collection, the present objects first, until the server ends the watch. */
  watch(path: string, onEvent: (event: { type: string; object: KubeObject }) => void) {
    const options = { headers: { authorization: `Bearer ${this.token}` }, ca: readFileSync(this.caFile), agent: false };
    return new Promise((resolve) => {
      // Any other version makes the server wait for its cache to catch up, which for a quiet kind it may never do.
      request(`${this.url}${path}?watch=true&resourceVersion=0`, options, (response) => {
        if (response.statusCode !== 200) return resolve(response.resume());
        createInterface({ input: response })
          .on('line', (line) => onEvent(JSON.parse(line)))
          .on('error', resolve)
          .on('close', () => resolve(undefined));
      })
        .on('error', resolve)
        .end();
    });
  }

  private write(name: string, content: string | Buffer) {
    writeFileSync(join(this.folder, name), content, { mode: 0o600 });
    return join(this.folder, name);
  }

  private run(name: Parameters<typeof binary>[0], flags: Record<string, unknown>) {
    const log = openSync(join(this.folder, `${name}.log`), 'w');
    const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
    this.processes.push(
      spawn(binary(name), args, { stdio: ['ignore', log, log], env: { ...process.env, ...LAZY_GO } }),
    );
  }

  private async ready() {
    const answers = async (path: string) => (await this.call('GET', path).catch(() => undefined))?.status === 200;
    const namespaces = ['default', 'kube-node-lease', 'kube-public', 'kube-system'];
    const paths = [
      '/readyz',
      '/api/v1/namespaces/default/services/kubernetes',
      ...namespaces.map((name) => `/api/v1/namespaces/${name}`),
    ];
    for (let tries = 0; tries < 1000 && this.processes.every(({ exitCode }) => exitCode === null); tries++) {
      if (existsSync(this.caFile) && (await Promise.all(paths.map(answers))).every(Boolean)) return;
      await sleep(250);
    }
    const log = readFileSync(join(this.folder, 'kube-apiserver.log'), 'utf8');
    throw new Error(`the API server did not start:\n${log.slice(-2000)}`);
  }
}
