import { Tenant, type KubeObject, type TenantLevel } from 'cdk8s-groundwork';
import { objectsOf, testCluster } from 'cdk8s-groundwork/testing';
import { impersonate, type Identity } from '../../lib/review/access';
import { applyObjects, serverAllows } from './support/access';
import { useApiServer } from './support/server';

const server = useApiServer();

const quota = {
  cpu: 10,
  memory: '64Gi',
  'ephemeral-storage': '50G',
  storage: '2Ti',
  'hugepages-2Mi': '1Gi',
  'nvidia.com/gpu': 1,
  'count/jobs.batch': 5,
  'fast.storageclass.storage.k8s.io/requests.storage': '1Gi',
  pods: 10,
};
const root = new Tenant(testCluster({ provides: ['cozystack'] }), 'root', { quota, allocationRatios: { cpu: 3 } });
const acme = new Tenant(root, 'acme', { quota });
const dev = new Tenant(acme, 'dev', { quota });
const widest = [
  { apiGroups: ['apps', 'batch'], resources: ['*'], verbs: ['*'] },
  { apiGroups: [''], resources: ['pods', 'secrets'], verbs: ['*'] },
];
const rival = new Tenant(root, 'rival', { quota, access: { view: { rules: widest } } });

const HOLDERS = ['view', 'use', 'admin', 'super-admin', 'account'] as const;
const WRITE = 'create update patch delete';

function identity({ namespace }: Tenant, holder: TenantLevel | 'account'): Identity {
  if (holder === 'account') return impersonate(`system:serviceaccount:${namespace}:${namespace}`);
  return impersonate('someone', [`${namespace}-${holder}`]);
}

/** Each right, by the lowest holder that has it: verbs, API group and resources. */
const RIGHTS: [(typeof HOLDERS)[number] | 'nobody', string, string, string][] = [
  ['view', 'get list watch', '', 'pods services endpoints events resourcequotas'],
  ['view', 'get list watch', 'apps.cozystack.io', 'postgreses tenants'],
  ['view', 'get list watch', 'networking.k8s.io', 'ingresses'],
  ['view', 'get list watch', 'cozystack.io', 'workloads workloadmonitors'],
  ['view', 'get', 'rbac.authorization.k8s.io', 'roles'],
  ['use', 'get list watch', 'core.cozystack.io', 'tenantsecrets tenantmodules'],
  ['use', 'get', 'subresources.kubevirt.io', 'virtualmachineinstances/console virtualmachineinstances/vnc'],
  ['use', 'get update', 'subresources.kubevirt.io', 'virtualmachineinstances/portforward'],
  ['admin', 'get list', 'kubevirt.io', 'virtualmachines'],
  ['admin', WRITE, 'apps.cozystack.io', 'postgreses kuberneteses'],
  ['super-admin', `watch ${WRITE}`, 'kubevirt.io', 'virtualmachines'],
  ['super-admin', WRITE, 'apps.cozystack.io', 'tenants mongodbs'],
  ['nobody', `${WRITE} deletecollection`, '', 'resourcequotas limitranges namespaces'],
  ['nobody', `${WRITE} bind escalate`, 'rbac.authorization.k8s.io', 'roles rolebindings'],
];

/** The requests among some rights that the server allows. */
async function allowed(who: Identity, { namespace }: Tenant, rights = RIGHTS) {
  const answers = requests(rights).map(async (request) =>
    (await serverAllows(server, who, { ...request, namespace })) ? request : [],
  );
  return (await Promise.all(answers)).flat();
}

function requests(rights: typeof RIGHTS) {
  return rights.flatMap(([, verbs, group, resources]) =>
    verbs.split(' ').flatMap((verb) => resources.split(' ').map((resource) => ({ verb, group, resource }))),
  );
}

beforeAll(() => {
  const platform = ['cozy-public', 'cozy-system', 'tenant-root'].map((name): KubeObject => ({
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name },
  }));
  const served = objectsOf(root).filter(({ kind }) => kind !== 'HelmRelease');
  applyObjects(server, [...platform, ...served, ...acme.deleteHooks()]);
});

describe.each(HOLDERS)('%s', (holder) => {
  const held: readonly string[] = HOLDERS.slice(0, HOLDERS.indexOf(holder) + 1);
  const expected = requests(RIGHTS.filter(([lowest]) => held.includes(lowest)));

  test('has exactly its rights, in its tenant and in every descendant', async () => {
    for (const [of, within] of [
      [acme, acme],
      [acme, dev],
      [root, root],
      [root, dev],
    ] as const) {
      expect(await allowed(identity(of, holder), within)).toEqual(expected);
    }
  });

  test("has none in a sibling's namespace or an ancestor's", async () => {
    for (const [of, within] of [
      [acme, rival],
      [rival, dev],
      [dev, acme],
      [acme, root],
    ] as const) {
      expect(await allowed(identity(of, holder), within)).toEqual([]);
    }
  });

  test('cannot change its quota with added rules either', async () => {
    const who = identity(rival, holder);
    expect(await allowed(who, rival, [['view', 'delete', '', 'pods']])).toHaveLength(1);
    expect(await allowed(who, rival, RIGHTS.slice(-2))).toEqual([]);
  });
});
