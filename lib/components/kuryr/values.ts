import { show, valuesReader } from '../../kit';
import { BadValue, commaList, type Draft, type Rows } from '../../kit/values';
import { bool, fileText, literal, ownVariables } from './ansible';
import { Kuryr } from './kuryr';
import { unescape } from './oslo';
import { kuryrProps, type KuryrProps } from './props';

type Read = (value: unknown) => unknown;

/** For each variable its setting, and how its value changes on the way there. */
type Variables = Record<string, readonly [setting: string, read?: Read]>;

/** An empty variable counts as not given. */
const given: Read = (value) => (value === null || value === '' ? undefined : value);
/** The role pastes a variable into the file as it is, so its quotes and escapes are the file's. */
const option: Read = (value) => (typeof value === 'string' ? unescape(value) : given(value));
const host: Read = (value) => (typeof value === 'string' ? value.replace(/^\[(.*)\]$/, '$1') : given(value));

const ALWAYS: Variables = {
  kuryr_namespace: ['namespace'],
  kuryr_config_secret: ['configSecret'],
  'kuryr_clusterrole.rules': ['rules'],
  openshift_openstack_kuryr_controller_image: ['controller.image'],
  kuryr_controller_healthcheck_port: ['controller.healthPort'],
  enable_kuryr_controller_probes: ['controller.probes', bool],
  openshift_openstack_kuryr_cni_image: ['cni.image'],
  kuryr_cni_healthcheck_port: ['cni.healthPort'],
  enable_kuryr_cni_probes: ['cni.probes', bool],
  cni_bin_dir: ['cni.binDir'],
  kuryr_node_image: ['node.image'],
  kuryr_openstack_ca: ['caCertificate', (path) => given(path) && fileText(path)],
};

/** What only the configuration files take. */
const FILES: Variables = {
  kuryr_openstack_api_lb_ip: ['openstack.apiLoadBalancer.host', host],
  openshift_master_api_port: ['openstack.apiLoadBalancer.port'],
  kuryr_openstack_auth_url: ['openstack.authUrl'],
  kuryr_openstack_username: ['openstack.username', option],
  kuryr_openstack_user_domain_name: ['openstack.userDomain', option],
  kuryr_openstack_password: ['password', option],
  kuryr_openstack_project_id: ['openstack.projectId'],
  kuryr_openstack_project_domain_name: ['openstack.projectDomain', option],
  kuryr_openstack_pod_project_id: ['openstack.podProjectId'],
  kuryr_openstack_pod_subnet_id: ['openstack.podSubnetId'],
  kuryr_openstack_pod_sg_id: ['openstack.podSecurityGroupIds', commaList],
  kuryr_openstack_service_subnet_id: ['openstack.serviceSubnetId'],
  kuryr_openstack_worker_nodes_subnet_id: ['openstack.nodeSubnetId'],
  kuryr_openstack_public_net_id: ['openstack.publicNetworkId'],
  kuryr_openstack_public_subnet_id: ['openstack.publicSubnetId', (value) => value || undefined],
  kuryr_openstack_pool_driver: ['openstack.portPool.driver'],
  kuryr_openstack_pool_min: ['openstack.portPool.min'],
  kuryr_openstack_pool_max: ['openstack.portPool.max'],
  kuryr_openstack_pool_batch: ['openstack.portPool.batch'],
  kuryr_openstack_pool_update_frequency: ['openstack.portPool.updateSeconds'],
  kuryr_cni_link_interface: ['cni.linkInterface', option],
  kuryr_cni_debug: ['cni.debug', bool],
};
const SUBNETS: Variables = {
  kuryr_openstack_pod_subnet_pool_id: ['openstack.namespaceSubnets.subnetPoolId'],
  kuryr_openstack_pod_router_id: ['openstack.namespaceSubnets.routerId'],
};
const GROUPS: Variables = {
  kuryr_openstack_sg_allow_from_namespace_id: ['openstack.namespaceSecurityGroups.allowFromNamespacesId'],
  kuryr_openstack_sg_allow_from_default_id: ['openstack.namespaceSecurityGroups.allowFromDefaultId'],
};
const INLINE_CA: Variables = { kuryr_ca_certificate: ['caCertificate', (text) => text] };
const STREAMED_IMAGE: Variables = { osn_image: ['node.image'] };

const ROLE_PREFIX = /^(?:kuryr|enable_kuryr|openshift_kuryr|openshift_openstack_kuryr)_/;
const unused = (standard?: string): Rows[string] => ({ unused: 'the role never reads it', default: standard });

const keys: Rows = {
  // Which variables are read depends on others, and one that is not read may hold anything. So `finish` reads them.
  ...Object.fromEntries(
    Object.entries({ ...ALWAYS, ...FILES, ...SUBNETS, ...GROUPS, ...INLINE_CA, ...STREAMED_IMAGE }).map(
      ([key, [setting]]) => [key, { finishes: [setting] }],
    ),
  ),
  openshift_kuryr_subnet_driver: { finishes: ['openstack.namespaceSubnets', 'createCrd'] },
  openshift_kuryr_sg_driver: { finishes: ['openstack.namespaceSecurityGroups'] },
  'kuryr_clusterrole.name': { unused: 'the ClusterRole is always named kuryrctl', default: 'kuryrctl' },
  'kuryr_clusterrole.state': { unused: 'the ClusterRole is always there', default: 'present' },
  kuryr_config_dir: unused('/etc/kuryr'),
  bin_dir: unused('/usr/bin'),
  cni_version: unused('v0.5.2'),
  cni_bin_url: unused('{{ cni_bin_url_base }}/{{ cni_version }}/cni-{{ cni_version }}.tgz'),
  cni_bin_url_base: unused('https://github.com/containernetworking/cni/releases/download/'),
  cni_bin_checksum: unused('71f411080245aa14d0cc06f6824e8039607dd9e9'),
  kuryr_openstack_user_project_name: unused(),
  kuryr_openstack_pod_service_id: unused(),
  openshift_kuryr_precreate_subports: unused(),
  openshift_kuryr_device_owner: unused(),
};

function readAll(draft: Draft, variables: Variables): void {
  for (const [key, [setting, read = given]] of Object.entries(variables)) {
    draft.set(
      setting,
      draft.read(key, (value) => read(literal(value))),
      key,
    );
  }
}

const isSet = (draft: Draft, key: string): boolean => given(draft.value(key)) !== undefined;

function isNamespaceDriver(value: unknown): boolean {
  if (value === 'namespace' || value === 'default') return value === 'namespace';
  throw new BadValue(`must be "default" or "namespace", not ${show(literal(value))}.`);
}

function readFiles(draft: Draft, subnets: boolean): void {
  // With its group there, each required variable that is missing is reported by name.
  const readGroup = (setting: string, variables: Variables, key: string): void => {
    draft.set(setting, {}, key);
    readAll(draft, variables);
  };
  readGroup('openstack.apiLoadBalancer', FILES, 'kuryr_openstack_api_lb_ip');
  if (subnets) readGroup('openstack.namespaceSubnets', SUBNETS, 'openshift_kuryr_subnet_driver');
  if (draft.read('openshift_kuryr_sg_driver', isNamespaceDriver)) {
    readGroup('openstack.namespaceSecurityGroups', GROUPS, 'openshift_kuryr_sg_driver');
  }
}

function finish(draft: Draft): void {
  readAll(draft, ALWAYS);
  if (!isSet(draft, 'kuryr_openstack_ca')) readAll(draft, INLINE_CA);
  if (isSet(draft, 'kuryr_clusterrole') && !isSet(draft, 'kuryr_clusterrole.rules')) {
    draft.refuse('kuryr_clusterrole', 'has no rules, and replaces the default whole. Add them, or remove it.');
  }

  if (!isSet(draft, 'kuryr_node_image')) {
    if (!isSet(draft, 'osn_image')) draft.refuse('osn_image', 'is missing. Give it, or better kuryr_node_image.');
    readAll(draft, STREAMED_IMAGE);
    draft.set('node.imageStream', true, 'kuryr_node_image');
  }

  const subnets = draft.read('openshift_kuryr_subnet_driver', isNamespaceDriver) ?? false;
  if (!isSet(draft, 'kuryr_config_secret')) return readFiles(draft, subnets);
  if (subnets) draft.set('createCrd', true, 'openshift_kuryr_subnet_driver');
  for (const key of [...Object.keys({ ...FILES, ...SUBNETS, ...GROUPS }), 'openshift_kuryr_sg_driver']) {
    if (!ROLE_PREFIX.test(key) || !isSet(draft, key)) continue;
    draft.warn(key, 'has no effect: the configuration is in the Secret that kuryr_config_secret names.');
  }
}

/** Reads the variables of openshift-ansible's role `kuryr`. Those of other roles are ignored. */
export const readKuryrValues = valuesReader<KuryrProps>({
  name: 'kuryr',
  construct: Kuryr,
  props: kuryrProps,
  keys,
  dialect: { textTags: ['!unsafe', '!vault'] },
  prepare: (documents) => ownVariables(documents, (name) => ROLE_PREFIX.test(name) || Object.hasOwn(keys, name)),
  finish,
});
