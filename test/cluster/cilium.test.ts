import { join } from 'node:path';
import { App, Cilium, Cluster } from 'cdk8s-groundwork';
import { versions } from '../../lib/components/cilium/versions';
import { tempFolder } from '../support/cli';
import { minorsOf } from '../support/versions';
import { KUBE_VERSION } from './support/binaries';
import { kustomizeBuild, runApply, stored } from './support/delivery';
import { applyObjects, installForeignKinds } from './support/foreign';
import { useApiServer } from './support/server';

const server = useApiServer();
const field = (path: string, object: string) =>
  server.kubectl(['-n', 'kube-system', 'get', object, '-o', `jsonpath={${path}}`]).stdout;

const metadata = { name: 'cilium-ca', namespace: 'kube-system' };
beforeAll(() => applyObjects(server, [{ apiVersion: 'v1', kind: 'Secret', metadata, data: { 'ca.crt': 'b2xk' } }]));

test.each(minorsOf(versions.names, '1.18.6'))(
  'Cilium %s applies over the version before it, and leaves the CA alone',
  (version) => {
    const outdir = tempFolder();
    const app = new App({ outdir, filePer: 'release' });
    const cluster = new Cluster(app, 'prod', {
      distribution: 'talos',
      version: `v${KUBE_VERSION}.0`,
      provides: ['gateway-api', 'prometheus-operator'],
    });
    const metrics = { serviceMonitor: true };
    new Cilium(cluster, 'cilium', {
      version,
      defaults: 'upstream',
      kubeProxyReplacement: true,
      agent: { metrics },
      operator: { metrics, disruptionBudget: { maxUnavailable: 1 } },
      proxy: { metrics },
      hubble: { relay: { tls: true, metrics }, ui: { ingress: { hosts: ['hubble.example.org'] } }, metrics: ['drop'] },
      gatewayApi: true,
      ingress: true,
      bgp: true,
      l2Announcements: true,
      wireguard: true,
    });
    app.synth();
    const folder = join(outdir, 'prod');
    const objects = kustomizeBuild(folder);
    installForeignKinds(server, objects);

    const [first, second] = [1, 2].map(() => {
      expect(runApply(server, folder, '--no-wait')).toMatchObject({ status: 0 });
      return stored(server, objects);
    });
    expect(Object.keys(first!)).toHaveLength(objects.length);
    expect(second).toEqual(first);
    expect(field('.spec.template.spec.containers[0].image', 'daemonset/cilium')).toContain(`cilium:v${version}@`);
    expect(field('.data.ca\\.crt', 'secret/cilium-ca')).toBe('b2xk');
  },
);
