import { join } from 'node:path';
import { Testing } from 'cdk8s';
import { App, Cluster, Kuryr, readKuryrValues, type ClusterProps, type KuryrProps } from 'cdk8s-groundwork';
import fc from 'fast-check';
import { optionText, toIni } from '../../lib/components/kuryr/oslo';
import { tempFolder } from '../support/cli';
import { awkwardText } from '../support/text';

const openstack = {
  authUrl: 'https://keystone.example.org/v3',
  projectId: 'p',
  podProjectId: 'p',
  podSubnetId: 'pods',
  podSecurityGroupIds: ['a', 'b'],
  serviceSubnetId: 'services',
  nodeSubnetId: 'nodes',
  publicNetworkId: 'public',
};
const variables = {
  kuryr_openstack_api_lb_ip: '172.30.0.1',
  openshift_master_api_port: 8443,
  kuryr_openstack_auth_url: openstack.authUrl,
  kuryr_openstack_password: 'hunter2',
  kuryr_openstack_project_id: 'p',
  kuryr_openstack_pod_project_id: 'p',
  kuryr_openstack_pod_sg_id: 'a, b,',
  kuryr_openstack_pod_subnet_id: 'pods',
  kuryr_openstack_service_subnet_id: 'services',
  kuryr_openstack_worker_nodes_subnet_id: 'nodes',
  kuryr_openstack_public_net_id: 'public',
  kuryr_node_image: 'quay.io/openshift/origin-node:v3.11',
};

const kuryr = (props: KuryrProps, facts: ClusterProps = { apiServer: 'https://192.0.2.10:6443' }) =>
  new Kuryr(new Cluster(new App(), 'prod', facts), 'kuryr', props);
const read = (more: object = {}) => readKuryrValues({ ...variables, ...more });
const linesOf = (release: Kuryr, file = 'kuryr.conf') => release.configuration!.toJson().stringData![file]!.split('\n');

function messageOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    return (error as Error).message;
  }
  throw new Error('nothing was refused');
}

describe('credentials', () => {
  test('are in one Secret and nowhere else', () => {
    const objects = Testing.synth(kuryr({ openstack, password: 'hunter2' }));
    expect(objects.filter((object) => JSON.stringify(object).includes('hunter2'))).toMatchObject([{ kind: 'Secret' }]);
  });

  test('are in one prop and nowhere else', () => {
    const { password, ...rest } = read().props;
    expect(password).toBe('hunter2');
    expect(JSON.stringify(rest)).not.toContain('hunter2');
  });

  test("stay in the user's Secret, though the variables still have them", () => {
    const { props, warnings } = read({ kuryr_config_secret: 'sealed', openshift_kuryr_subnet_driver: 'namespace' });
    const release = kuryr(props);
    expect(JSON.stringify([props, Testing.synth(release)])).not.toContain('hunter2');
    expect(warnings.map(({ setting }) => setting)).toContain('kuryr_openstack_password');
    expect(release.crd).toBeDefined();
    for (const workload of [release.cni, release.controller]) {
      const { volumes } = workload.toJson().spec!.template.spec!;
      expect(volumes!.find(({ name }) => name === 'config-volume')!.secret!.secretName).toBe('sealed');
    }
  });

  test('come from exactly one place', () => {
    expect(() => kuryr({})).toThrow(/openstack: is missing[^]*password: is missing/);
    expect(() => kuryr({ configSecret: 'sealed', password: 'x' })).toThrow('Remove one of them');
  });

  test.each(['hunter2\n[DEFAULT]', '{{ hunter2 }}', '$ANSIBLE_VAULT;hunter2'])(
    '%j is refused without being quoted',
    (password) => {
      const message = messageOf(() => read({ kuryr_openstack_password: password }));
      expect(message).toContain('kuryr_openstack_password');
      expect(message).not.toContain('hunter2');
    },
  );
});

describe('the configuration files', () => {
  /** oslo.config's steps, from the text after `=` to the value. A reference to another option fails. */
  function osloReads(written: string) {
    let value = written.trim();
    if (/^["']/.test(value) && value.at(-1) === value[0]) value = value.slice(1, -1);
    return value
      .replace(/\\\$/g, '$$$$')
      .replace(/\$(\$|[{A-Za-z_])/g, (_, next) => (next === '$' ? '$' : '<another option>'));
  }

  test('give Kuryr back any text that is accepted', () => {
    const pieces = fc.string({ unit: fc.constantFrom('$', '\\', '"', "'", ' ', 'a', '{', '#') });
    const accepted = fc.oneof(awkwardText, pieces).filter((text) => optionText.safeParse(text).success);
    fc.assert(
      fc.property(accepted, (password) => {
        const [, line = '', ...rest] = toIni({ neutron: { password } }).split('\n');
        expect([osloReads(line.slice('password ='.length)), rest]).toEqual([password, ['']]);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test.each(['pa$$word', '" padded "', 'ends$'])('keep the variable %s, which was written for them', (password) => {
    expect(linesOf(kuryr(read({ kuryr_openstack_password: password }).props))).toContain(`password = ${password}`);
  });

  test("call the cluster's endpoint, unless a load balancer is named", () => {
    const facts = { apiServer: 'https://[2001:db8::1]:6443' };
    expect(linesOf(kuryr({ openstack, password: 'x' }, facts))).toContain('api_root = https://[2001:db8::1]:6443');
    expect(linesOf(kuryr(read().props, facts), 'kuryr-cni.conf')).toContain('api_root = https://172.30.0.1:8443');
    expect(() => kuryr({ openstack, password: 'x' }, {})).toThrow('cluster.apiServer: is missing');
  });

  test('turn on subnets by namespace together with their handler and CRD', () => {
    const namespaceSubnets = { subnetPoolId: 'pool', routerId: 'router' };
    const release = kuryr({ openstack: { ...openstack, namespaceSubnets }, password: 'x' });
    expect(linesOf(release)).toEqual(
      expect.arrayContaining(['pod_subnets_driver = namespace', 'enabled_handlers = vif,lb,lbaasspec,namespace']),
    );
    expect(release.crd).toBeDefined();
    expect(kuryr({ openstack, password: 'x' }).crd).toBeUndefined();
  });
});

describe('variables', () => {
  test('that are missing are all named', () => {
    const message = messageOf(() => readKuryrValues({ openshift_kuryr_sg_driver: 'namespace' }));
    for (const name of [...Object.keys(variables), 'osn_image', 'kuryr_openstack_sg_allow_from_default_id']) {
      expect(message).toContain(name);
    }
  });

  test('are replaced whole by a later file', () => {
    const first = { ...variables, kuryr_clusterrole: { rules: [] } };
    expect(() => readKuryrValues([first, { kuryr_clusterrole: { name: 'kuryrctl' } }])).toThrow('has no rules');
  });

  test('that are not read may hold anything', () => {
    const unread = { osn_image: '{{ x }}', kuryr_openstack_pod_router_id: '{{ x }}', other_role: '{{ x }}' };
    expect(read(unread)).toMatchObject({ props: read().props, warnings: [] });
  });

  test('count no spaces or empty items in a list', () => {
    expect(read().props.openstack!.podSecurityGroupIds).toEqual(['a', 'b']);
  });

  test.each([
    ['No', false],
    ['OFF', false],
    [0, false],
    ['yEs', true],
    ['1', true],
  ])('read %j as %j', (word, probes) => {
    expect(read({ enable_kuryr_cni_probes: word }).props.cni).toEqual({ probes });
  });

  test.each(['', null, 2, 'enabled', [true]])('refuse %j for a boolean', (word) => {
    expect(() => read({ kuryr_cni_debug: word })).toThrow('kuryr_cni_debug');
  });

  test('take the CA from the file before the text', () => {
    const folder = tempFolder({ 'ca.crt': 'from the file\n\n' });
    const ca = (file: string) => read({ kuryr_ca_certificate: 'inline', kuryr_openstack_ca: join(folder, file) });
    expect(ca('ca.crt').props.caCertificate).toBe('from the file');
    expect(() => ca('absent.crt')).toThrow(/kuryr_openstack_ca: .*absent.crt/);
  });
});

test('every reference follows the namespace and the domain', () => {
  const release = kuryr(
    { namespace: 'net', configSecret: 'sealed', node: { imageStream: true } },
    { domain: 'a.test' },
  );
  expect(JSON.stringify(Testing.synth(release))).not.toMatch(/openshift-infra|cluster\.local/);
});

test('a cluster that has a network refuses Kuryr', () => {
  const synth = (facts: ClusterProps) => {
    const app = new App();
    new Kuryr(new Cluster(app, 'prod', facts), 'kuryr', { configSecret: 'sealed' });
    return app.synthYaml();
  };
  expect(synth({ distribution: 'kubeadm' })).toContain('kuryr-cni-ds');
  expect(() => synth({ distribution: 'hosted' })).toThrow(/cni|network/);
});
