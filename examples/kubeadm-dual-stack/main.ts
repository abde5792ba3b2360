import { App, Cilium, Cluster, Kruise } from 'cdk8s-groundwork';

// Run kubeadm init with --skip-phases=addon/kube-proxy, and with the same ranges.
const app = new App();
const lab = new Cluster(app, 'lab', {
  distribution: 'kubeadm',
  version: 'v1.34.1',
  apiServer: 'https://[2001:db8::10]:6443',
  network: {
    pods: ['10.244.0.0/16', 'fd00:10:244::/56'],
    services: ['10.96.0.0/16', 'fd00:10:96::/112'],
  },
});
// IPv6, and the ranges that native routing leaves unmasqueraded, follow from the pod ranges.
new Cilium(lab, 'cilium', {
  version: '1.20.0',
  routing: { mode: 'native', autoDirectNodeRoutes: true },
  wireguard: {},
});
new Kruise(lab, 'kruise', { version: '1.8.3' });
app.synth();
