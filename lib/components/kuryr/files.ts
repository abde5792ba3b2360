/** The configuration files, and where the pods find them. */
import { hostAndPort, when, type Endpoint } from '../../kit';
import { toIni, type Sections } from './oslo';
import type { KuryrConfig, OpenStack } from './props';

export const CONTROLLER_FILE = 'kuryr.conf';
export const CNI_FILE = 'kuryr-cni.conf';
/** Each program reads its own file from here. */
export const CONFIG_PATH = '/etc/kuryr/kuryr.conf';
export const CA_FILE = 'kuryr-ca-bundle.crt';
export const CA_PATH = `/etc/ssl/certs/${CA_FILE}`;
export const HOST_PROC = '/host_proc';

const ACCOUNT_FOLDER = '/var/run/secrets/kubernetes.io/serviceaccount';

export function configFiles(config: KuryrConfig, openstack: OpenStack, api: Endpoint): Record<string, string> {
  const common = commonSections(config, openstack, api);
  return {
    [CONTROLLER_FILE]: toIni(merge(common, controllerSections(config, openstack))),
    [CNI_FILE]: toIni(merge(common, cniSections(config))),
  };
}

function merge(common: Sections, own: Sections): Sections {
  const merged = { ...common };
  for (const [name, options] of Object.entries(own)) if (options) merged[name] = { ...common[name], ...options };
  return merged;
}

function commonSections({ password }: KuryrConfig, openstack: OpenStack, api: Endpoint): Sections {
  const { portPool } = openstack;
  return {
    DEFAULT: {},
    binding: {},
    cni_daemon: { daemon_enabled: true, bind_address: '127.0.0.1:50036', docker_mode: true, netns_proc_dir: HOST_PROC },
    kubernetes: {
      api_root: `https://${hostAndPort(api)}`,
      ssl_ca_crt_file: `${ACCOUNT_FOLDER}/ca.crt`,
      token_file: `${ACCOUNT_FOLDER}/token`,
      ssl_verify_server_crt: 'True',
      pod_project_driver: 'default',
      service_project_driver: 'default',
      pod_subnets_driver: 'default',
      service_subnets_driver: 'default',
      pod_security_groups_driver: 'default',
      service_security_groups_driver: 'default',
      pod_vif_driver: 'nested-vlan',
      vif_pool_driver: portPool.driver,
    },
    neutron: {
      auth_url: openstack.authUrl,
      auth_type: 'password',
      username: openstack.username,
      user_domain_name: openstack.userDomain,
      password,
      project_id: openstack.projectId,
      project_domain_name: openstack.projectDomain,
    },
    neutron_defaults: {
      ovs_bridge: 'br-int',
      pod_security_groups: openstack.podSecurityGroupIds.join(','),
      pod_subnet: openstack.podSubnetId,
      service_subnet: openstack.serviceSubnetId,
      project: openstack.podProjectId,
      worker_nodes_subnet: openstack.nodeSubnetId,
    },
    pod_vif_nested: { worker_nodes_subnet: openstack.nodeSubnetId },
    vif_pool: {
      ports_pool_max: portPool.max,
      ports_pool_min: portPool.min,
      ports_pool_batch: portPool.batch,
      ports_pool_update_frequency: portPool.updateSeconds,
    },
  };
}

function controllerSections({ caCertificate, controller }: KuryrConfig, openstack: OpenStack): Sections {
  const { namespaceSubnets: subnets, namespaceSecurityGroups: groups } = openstack;
  const groupsDriver = groups ? 'namespace' : 'default';
  return {
    binding: { default_driver: 'kuryr.lib.binding.drivers.vlan' },
    kubernetes: {
      pod_subnets_driver: subnets ? 'namespace' : 'default',
      pod_security_groups_driver: groupsDriver,
      service_security_groups_driver: groupsDriver,
      enabled_handlers: ['vif', 'lb', 'lbaasspec', ...when(subnets, 'namespace')].join(','),
    },
    neutron: { cafile: caCertificate === undefined ? undefined : CA_PATH },
    neutron_defaults: {
      external_svc_net: openstack.publicNetworkId,
      external_svc_subnet: openstack.publicSubnetId,
      lbaas_activation_timeout: 1200,
    },
    namespace_subnet: subnets && { pod_subnet_pool: subnets.subnetPoolId, pod_router: subnets.routerId },
    namespace_sg: groups && {
      sg_allow_from_namespaces: groups.allowFromNamespacesId,
      sg_allow_from_default: groups.allowFromDefaultId,
    },
    vif_pool: { pools_vif_drivers: 'nested:nested-vlan,neutron:neutron-vif' },
    health_server: { port: controller.healthPort },
  };
}

function cniSections({ cni }: KuryrConfig): Sections {
  return {
    DEFAULT: { debug: cni.debug || undefined, use_stderr: true },
    binding: { link_iface: cni.linkInterface },
    kubernetes: { watch_retry_timeout: 3600 },
    cni_health_server: { port: cni.healthPort, max_memory_usage: -1 },
  };
}
