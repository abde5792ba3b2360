import { App as StockApp, JsonPatch, Testing } from 'cdk8s';
import { App, Cluster, Kruise, readKruiseValues, type ClusterProps, type KruiseProps } from 'cdk8s-groundwork';
import { CloneSet } from 'cdk8s-groundwork/imports/apps.kruise.io';
import { renderAlone } from '../../lib/sources/values/alone';

const kruise = (props: KruiseProps = {}, facts: ClusterProps = {}, id = 'kruise') =>
  new Kruise(new Cluster(new App(), 'prod', facts), id, props);
const fromValues = (values: object, facts: ClusterProps = {}) => kruise(readKruiseValues(values).props, facts);
const warningsOf = (values: object) => renderAlone(readKruiseValues.mapping, readKruiseValues(values)).warnings;
const names = (release: Kruise) => Testing.synth(release).map(({ kind, metadata }) => `${kind}/${metadata.name}`);
const managerArgs = ({ manager }: Kruise) => manager.toJson().spec!.template.spec!.containers[0]!.args!;
const daemonPod = ({ daemon }: Kruise) => daemon!.toJson().spec!.template.spec!;

test('one prop changes one thing', () => {
  const release = kruise({ manager: { replicas: 3 } });
  expect(release.manager.toJson().spec!.replicas).toBe(3);
  expect(managerArgs(release)).toEqual(managerArgs(kruise()));
  expect(release.crds).toHaveLength(17);
});

test('every reference follows the namespace, in CRDs and hooks too', () => {
  const release = kruise({ namespace: 'workloads' });
  expect(JSON.stringify([Testing.synth(release), release.deleteHooks()])).not.toContain('kruise-system');
});

test('a cluster has one Kruise', () => {
  const app = new App();
  const prod = new Cluster(app, 'prod');
  new Kruise(prod, 'first');
  new Kruise(prod, 'second', { namespace: 'other' });
  expect(() => app.synthYaml()).toThrow(/first.*second|second.*first/);
});

describe('the runtime socket', () => {
  const folder = (release: Kruise) => daemonPod(release).volumes![0]!.hostPath!.path;

  test.each([
    [undefined, '/var/run'],
    ['talos', '/var/run'],
    ['kubeadm', '/var/run'],
    ['k3s', '/run/k3s'],
    ['rke2', '/run/k3s'],
    [{ name: 'k0s', runtimeFolder: '/run/k0s' }, '/run/k0s'],
  ] as const)('on %j is under %s', (distribution, path) => {
    expect(folder(kruise({}, { distribution }))).toBe(path);
    expect(folder(fromValues({}, { distribution }))).toBe(path);
  });

  test('is where a prop says, whatever the distribution', () => {
    expect(folder(fromValues({ daemon: { socketLocation: '/var/run' } }, { distribution: 'k3s' }))).toBe('/var/run');
  });
});

describe('the annotation template', () => {
  test('holds the webhooks after edits and patches, under a stock App too', () => {
    const release = new Kruise(new StockApp(), 'kruise');
    release.mutatingWebhooks.edit(({ webhooks }) => void (webhooks![0]!.failurePolicy = 'Ignore'));
    release
      .object('ValidatingWebhookConfiguration', 'kruise-validating-webhook-configuration')
      .addJsonPatch(JsonPatch.remove('/webhooks/0'));

    const [mutating, validating] = Testing.synth(release).filter(({ webhooks }) => webhooks);
    expect(mutating.webhooks[0].failurePolicy).toBe('Ignore');
    expect(validating.webhooks[0].name).toBe('vbuiltinreplicaset.kb.io');
    expect(JSON.parse(mutating.metadata.annotations.template)).toEqual(mutating.webhooks);
    expect(JSON.parse(validating.metadata.annotations.template)).toEqual(validating.webhooks);
  });
});

describe('feature gates', () => {
  const SECRET = 'Secret/kruise-webhook-certs';
  const CERTS = [SECRET, 'ClusterRole/kruise-certs-role', 'ClusterRoleBinding/kruise-certs-rolebinding'];

  test.each<[KruiseProps['featureGates'], string[]]>([
    [{ KruiseDaemon: false }, ['DaemonSet/kruise-daemon']],
    [' KruiseDaemon = F,,', ['DaemonSet/kruise-daemon']],
    ['KruiseDaemon=false,KruiseDaemon=1', []],
    [{ EnableExternalCerts: true }, CERTS],
    [{ AllAlpha: true }, [SECRET]],
    [{ EnableExternalCerts: false, AllAlpha: true }, []],
  ])('%j removes %j', (featureGates, removed) => {
    const left = names(kruise({ featureGates }));
    expect(
      names(kruise())
        .filter((name) => !left.includes(name))
        .sort(),
    ).toEqual([...removed].sort());
  });

  test('PodWebhook takes every webhook on pods with it', () => {
    const onPods = ({ mutatingWebhooks, validatingWebhooks }: Kruise) =>
      [...mutatingWebhooks.toJson().webhooks!, ...validatingWebhooks.toJson().webhooks!].filter(({ rules }) =>
        /^pods\b/.test(rules![0]!.resources![0]!),
      );
    expect(onPods(kruise())).toHaveLength(3);
    expect(onPods(kruise({ featureGates: { PodWebhook: false } }))).toEqual([]);
  });

  test.each([
    ['WorkloadSpread=false,CloneSetShortHash=true', { WorkloadSpread: false, CloneSetShortHash: true }],
    ['', {}],
    ['KruiseDaemon=True', 'KruiseDaemon=True'],
    ['FromNextYear=true', 'FromNextYear=true'],
  ])('the value %j reaches the manager as written', (featureGates, prop) => {
    expect(readKruiseValues({ featureGates }).props).toEqual({ featureGates: prop });
    expect(managerArgs(fromValues({ featureGates }))).toContain(`--feature-gates=${featureGates}`);
  });

  test('a misspelt name is an error in a map, and a warning in text', () => {
    expect(() => kruise({ featureGates: { KruiseDeamon: false } as never })).toThrow('Did you mean "KruiseDaemon"?');
    expect(warningsOf({ featureGates: 'KruiseDeamon=false' })).toContainEqual(
      expect.objectContaining({ setting: 'featureGates', message: expect.stringContaining('"KruiseDaemon"') }),
    );
  });
});

describe('certificates', () => {
  const owned = ({ _controllerOwned }: Kruise) => _controllerOwned.map(({ object }) => object.kind);

  test("are the manager's to write, unless they are external", () => {
    expect(owned(kruise())).toEqual([
      'Secret',
      'MutatingWebhookConfiguration',
      'ValidatingWebhookConfiguration',
      'CustomResourceDefinition',
    ]);
    expect(owned(kruise({ createCrds: false }))).not.toContain('CustomResourceDefinition');
    expect(owned(kruise({ featureGates: { AllAlpha: true } }))).toEqual([]);
  });

  test('from cert-manager require it', () => {
    const app = new App();
    new Kruise(new Cluster(app, 'prod'), 'kruise', {
      featureGates: { EnableExternalCerts: true },
      externalCerts: { annotations: { 'cert-manager.io/inject-ca-from': 'kruise-system/kruise-webhook-certs' } },
    });
    expect(() => app.synthYaml()).toThrow('cert-manager');
  });

  test('that nothing injects draw a warning', () => {
    expect(warningsOf({ featureGates: 'AllAlpha=true' }).map(({ setting }) => setting)).toContain(
      'externalCerts.annotations',
    );
  });
});

test('a namespace from elsewhere draws a warning that names its label, while the pod webhook is on', () => {
  const installation = { createNamespace: false };
  const ofNamespace = (values: object) =>
    warningsOf(values).filter(({ setting }) => setting === 'installation.createNamespace');
  expect(ofNamespace({ installation })[0]!.message).toContain('control-plane: openkruise');
  expect(ofNamespace({ installation, featureGates: 'PodWebhook=false' })).toEqual([]);
});

test('the delete hook is never among the applied objects', () => {
  const release = kruise({}, {}, 'OpenKruise');
  expect(release.deleteHooks().find(({ kind }) => kind === 'Job')!.metadata.name).toBe('openkruise-finalizer');
  expect(names(release).join()).not.toMatch(/Job\/|helm-hook/);
});

test("the manager's pprof address is a flag only off the chart's default", () => {
  const flagFor = (pprofAddr: string) =>
    managerArgs(fromValues({ manager: { pprofAddr } })).filter((arg) => arg.includes('pprof'));
  expect(flagFor('localhost:8090')).toEqual([]);
  expect(flagFor('localhost:9000')).toEqual(['--pprof-addr=localhost:9000']);
});

test('text never switches the credential provider on', () => {
  expect(() => fromValues({ daemon: { credentialProvider: { enable: 'no' } } })).toThrow('credentialProvider.enable');
  expect(daemonPod(fromValues({ daemon: { credentialProvider: { enable: 'false' } } })).volumes).toHaveLength(1);
});

test('one error lists every mistake', () => {
  const props = {
    manager: { ports: { metrics: 9876 } },
    daemon: { socketFile: '/run/cri.sock' },
    webhooks: { timeoutSeconds: 31 },
    featureGates: 'A=yes',
  };
  expect(() => kruise(props)).toThrow(/^4 problems/);
});

test('Kubernetes before 1.18 is refused', () => {
  expect(() => kruise({}, { version: 'v1.17.9' })).toThrow('1.18');
});

test('users write a typed CloneSet', () => {
  const chart = Testing.chart();
  new CloneSet(chart, 'web', { spec: { replicas: 2, selector: { matchLabels: { app: 'web' } }, template: {} } });
  expect(Testing.synth(chart)).toMatchObject([{ apiVersion: 'apps.kruise.io/v1alpha1', spec: { replicas: 2 } }]);
});
