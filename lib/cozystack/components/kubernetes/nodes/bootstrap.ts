/** What a new node runs before it joins. cloud-init reads it as a Jinja template, so it has no `{{`, `{%` or `{#`. */
import { compareText, script, shellCommand, type JsonMap } from '../../../../kit';
import { API_PORT, apiServiceOf, type Settings } from '../settings';
import { RELEASES } from '../versions';

const UPDATE = '/usr/bin/update-k8s.sh';
const REGISTRIES = '/etc/containerd/certs.d';
const STATE = ['kubelet', 'containerd'];

/** The header of the CRI's registry table in containerd 1 and 2. A dot stands for either kind of quote. */
const REGISTRY_TABLE = String.raw`\[plugins\..io\.containerd\.(grpc\.v1\.cri|cri\.v1\.images).\.registry\]`;

/** Holds each table's header, and looks at that when a `config_path` comes. */
const USE_REGISTRIES = String.raw`/^\s*\[/h; /^\s*config_path\s*=/{ G; /\n\s*${REGISTRY_TABLE}/s|=.*|= "${REGISTRIES}"|; s/\n.*// }`;

/** The `spec.template` of every group's KubeadmConfigTemplate. */
export function bootstrapTemplate(settings: Settings): JsonMap {
  const { name, config } = settings;
  const registries = config.containerdRegistries
    .map((host) => ({ host, key: `${host}.toml` }))
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ host, key }) => ({
      path: `${REGISTRIES}/${host}/hosts.toml`,
      contentFrom: { secret: { name: `${name}-patch-containerd`, key } },
      permissions: '0400',
    }));
  const spec = {
    files: [
      { path: UPDATE, owner: 'root:root', permissions: '0755', content: script(__dirname, 'update-k8s.sh') },
      ...registries,
    ],
    diskSetup: { filesystems: [{ device: '/dev/vdb', filesystem: 'xfs', label: 'ephemeral', partition: 'none' }] },
    mounts: [
      ['LABEL=ephemeral', '/ephemeral'],
      ...STATE.map((folder) => [`/ephemeral/${folder}`, `/var/lib/${folder}`, 'none', 'bind,nofail']),
    ],
    preKubeadmCommands: [
      `KUBELET_VERSION=${RELEASES[config.version]} ${UPDATE} || true`,
      // The chart empties root's password, for the machine's console.
      "sed -i 's|root:x:|root::|' /etc/passwd",
      'systemctl stop containerd.service',
      `mkdir -p ${STATE.map((folder) => `/ephemeral/${folder}`).join(' ')}`,
      ...STATE.map((folder) => `mount -o bind /ephemeral/${folder} /var/lib/${folder}`),
      shellCommand(['sed', '-i', '-E', USE_REGISTRIES, '/etc/containerd/config.toml']),
      'systemctl start containerd.service',
    ],
    joinConfiguration: {
      nodeRegistration: { kubeletExtraArgs: {} },
      discovery: { bootstrapToken: { apiServerEndpoint: `${apiServiceOf(settings)}:${API_PORT}` } },
    },
    initConfiguration: { skipPhases: ['addon/kube-proxy'] },
  };
  return { spec };
}
