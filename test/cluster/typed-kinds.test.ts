import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Testing } from 'cdk8s';
import { CloneSet } from 'cdk8s-groundwork/imports/apps.kruise.io';
import { EtcdCluster } from 'cdk8s-groundwork/imports/etcd.aenix.io';
import { Subnet, SubnetSpecProtocol } from 'cdk8s-groundwork/imports/kubeovn.io';
import type { JSONSchemaProps } from 'kubernetes-types/apiextensions/v1';
import { crd } from '../../lib/kit/crd';
import { groupOf, type KubeObject } from '../../lib/kube/object';
import { ROOT } from '../support/cli';
import { applyObjects } from './support/foreign';
import { useApiServer } from './support/server';
import { definitionFiles, type Definitions } from '../../scripts/definitions';

const server = useApiServer();

const ofEveryVersion = definitionFiles()
  .map((file) => jest.requireActual<Definitions>(file))
  .flatMap(({ crds, crdsOfEveryVersion = crds }) => crdsOfEveryVersion())
  .map((definition) => crd(Testing.chart(), definition).toJson());
/** The newest of each name. */
const crds = [...new Map(ofEveryVersion.map((one) => [one.metadata.name, one])).values()];

interface TypedKind {
  GVK: { apiVersion: string; kind: string };
  manifest(props: object): KubeObject;
}
const kinds = readdirSync(join(ROOT, 'imports'))
  .flatMap((file) => Object.values(jest.requireActual<Record<string, TypedKind>>(join(ROOT, 'imports', file))))
  .filter(({ GVK }) => GVK);

// A conversion webhook would have to run for any version but the stored one, and 1.29 has no selectable fields.
beforeAll(() =>
  applyObjects(
    server,
    crds.map((one) => {
      const versions = one.spec.versions.map((version) => ({ ...version, selectableFields: undefined }));
      return { ...one, spec: { ...one.spec, conversion: undefined, versions } };
    }),
  ),
);

function definitionOf({ apiVersion, kind }: TypedKind['GVK']) {
  const { spec } = crds.find((one) => one.spec.group === groupOf({ apiVersion }) && one.spec.names.kind === kind)!;
  const schema = spec.versions.find(({ name }) => apiVersion.endsWith(`/${name}`))!.schema!.openAPIV3Schema!;
  return {
    schema,
    path: `/apis/${apiVersion}/${spec.scope === 'Namespaced' ? 'namespaces/default/' : ''}${spec.names.plural}`,
  };
}

async function create(object: KubeObject) {
  const { status, text } = await server.call(
    'POST',
    `${definitionOf(object).path}?dryRun=All&fieldValidation=Strict`,
    object,
  );
  return status === 201 ? 'accepted' : (JSON.parse(text).message as string);
}

/** The least that a schema takes, under the names that `cdk8s import` gives its fields. */
function least(schema: JSONSchemaProps, given: object = {}): unknown {
  if (schema['x-kubernetes-embedded-resource']) return { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' } };
  if (schema.enum) return schema.enum[0];
  if (schema.pattern && new RegExp(schema.pattern).test('3.6.0')) return '3.6.0';
  if (schema.type === 'string') return schema.format === 'date-time' ? new Date(0) : 'a';
  if (schema.type === 'integer' || schema.type === 'number') return schema.minimum ?? 1;
  if (schema.type === 'boolean') return true;
  if (schema.type === 'array') return [least(schema.items as JSONSchemaProps)];
  if (schema['x-kubernetes-int-or-string']) return { value: 1 };
  const fold = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, '');
  const fields = new Map(schema.required?.map((name) => [fold(name), least(schema.properties![name])]));
  return new Proxy({}, { get: (_, key) => Reflect.get(given, key) ?? fields.get(fold(String(key))) });
}

/** For kinds with formats and rules that their required fields alone do not meet. */
const BY_HAND = new Map<string, object>([
  ['DNSNameResolver', { spec: { name: 'example.org.' } }],
  ['EtcdSnapshot', { spec: { clusterRef: { name: 'a' }, destination: { pvc: { claimName: 'a' } } } }],
  [
    'DataStore',
    {
      spec: {
        driver: 'MySQL',
        endpoints: ['db:3306'],
        basicAuth: { username: { content: 'YQ==' }, password: { content: 'YQ==' } },
      },
    },
  ],
  [
    'TenantControlPlane',
    {
      spec: {
        controlPlane: { service: { serviceType: 'ClusterIP' } },
        kubernetes: { version: 'v1.33.4', kubelet: {} },
        networkProfile: {},
      },
    },
  ],
]);

test('every version of every CRD has a typed kind', () => {
  const defined = crds.flatMap(({ spec }) =>
    spec.versions.map(({ name }) => `${spec.group}/${name} ${spec.names.kind}`),
  );
  expect(kinds.map(({ GVK }) => `${GVK.apiVersion} ${GVK.kind}`).sort()).toEqual(defined.sort());
});

test.each(kinds.map((kind) => [kind.GVK.apiVersion, kind.GVK.kind, kind] as const))(
  '%s %s is accepted, but not with a field that it lacks',
  async (_apiVersion, _kind, kind) => {
    const { schema } = definitionOf(kind.GVK);
    const required = [...(schema.required ?? []), ...(schema.properties?.spec ? ['spec'] : [])];
    const props = least({ ...schema, required }, { metadata: { name: 'one' }, ...BY_HAND.get(kind.GVK.kind) });
    const object = kind.manifest(props as object);
    expect(await create(object)).toBe('accepted');
    // A kind without a schema of its own still has one for its metadata.
    const wrong = schema['x-kubernetes-preserve-unknown-fields']
      ? { metadata: { name: 'one', specs: {} } }
      : { specs: {} };
    expect(await create({ ...object, ...wrong })).toMatch(/unknown field "(metadata\.)?specs"/);
  },
);

describe('objects as users write them', () => {
  const metadata = { name: 'one' };

  test('a Subnet', async () => {
    const spec = {
      cidrBlock: '10.66.0.0/16',
      gateway: '10.66.0.1',
      protocol: SubnetSpecProtocol.I_PV4,
      natOutgoing: true,
    };
    const object = new Subnet(Testing.chart(), 'subnet', { metadata, spec }).toJson();
    expect(object.spec).toEqual({ ...spec, protocol: 'IPv4' });
    expect(await create(object)).toBe('accepted');
    expect(await create({ ...object, spec: { ...spec, protocol: 4 } })).toContain('spec.protocol');
  });

  test('a CloneSet', async () => {
    const labels = { app: 'web' };
    const template = { metadata: { labels }, spec: { containers: [{ name: 'web', image: 'nginx:1.29' }] } };
    const spec = { replicas: 3, selector: { matchLabels: labels }, template };
    const object = new CloneSet(Testing.chart(), 'web', { metadata, spec }).toJson();
    expect(object.spec).toEqual(spec);
    expect(await create(object)).toBe('accepted');
    expect(await create({ ...object, spec: { ...spec, replicas: 'three' } })).toContain('spec.replicas');
    expect(await create({ ...object, spec: { template } })).toContain('spec.selector: Required');
  });

  test('an EtcdCluster', async () => {
    const spec = { replicas: 3, options: { 'log-level': 'warn' }, storage: { emptyDir: {} } };
    const object = new EtcdCluster(Testing.chart(), 'etcd', { metadata, spec }).toJson();
    expect(object.spec).toEqual(spec);
    expect(await create(object)).toBe('accepted');
    expect(await create({ ...object, spec: { ...spec, replicas: -1 } })).toContain('spec.replicas');
  });
});
