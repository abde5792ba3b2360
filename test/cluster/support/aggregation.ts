import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { KubeObject } from 'cdk8s-groundwork';
import { binary } from './binaries';
import type { ApiServer } from './api-server';

/** Runs the controller that aggregates ClusterRoles until they no longer change. */
export async function aggregate(server: ApiServer) {
  const flags = ['--controllers=clusterrole-aggregation', '--leader-elect=false', '--secure-port=0'];
  const manager = spawn(binary('kube-controller-manager'), [...flags, `--kubeconfig=${server.kubeconfig}`], {
    stdio: 'ignore',
  });
  const exited = once(manager, 'exit');
  try {
    for (let last = '', steady = 0; steady < 6; await sleep(500)) {
      if (manager.exitCode !== null) throw new Error('kube-controller-manager has stopped');
      const { items } = JSON.parse((await server.call('GET', '/apis/rbac.authorization.k8s.io/v1/clusterroles')).text);
      const started = items.some((role: KubeObject) => role.metadata.name === 'admin' && role.rules);
      steady = started && JSON.stringify(items) === last ? steady + 1 : 0;
      last = JSON.stringify(items);
    }
  } finally {
    manager.kill('SIGKILL');
    await exited;
  }
}
