/** What a chart's hooks become under each tool. A chart in code stands for both kinds, which share all of it. */
import { Release, suppressRule, type ClusterProps } from '../../lib';
import type { KubeObject } from '../../lib/kube/object';
import type { ChartProps } from '../../lib/sources/helm/chart-props';
import { CodedChart, type ChartContext } from '../../lib/sources/helm/coded-chart';
import { planCluster } from '../../lib/synth/pipeline';
import { ARGO_CD, containers, filesOf, FLUX, newCluster } from '../delivery/support';
import { hook, job, object } from './support';

const PRUNE = 'kustomize.toolkit.fluxcd.io/prune';
const APPLY = 'kustomize.toolkit.fluxcd.io/ssa';

type Templates = object[] | ((context: ChartContext) => object[]);

function shop(templates: Templates, props: Partial<ChartProps> = {}, delivery: ClusterProps['delivery'] = FLUX) {
  const cluster = newCluster({ delivery });
  const render = (context: ChartContext) =>
    (Array.isArray(templates) ? templates : templates(context)).map((json) => ({
      json: json as KubeObject,
      template: 'shop/templates/all.yaml',
    }));
  const chart = new CodedChart(cluster, 'shop', { namespace: 'default', ...props }, { render, hasPreHooks: true });
  const placed = () =>
    planCluster(cluster).releases.flatMap(({ name, objects }) =>
      objects.map(({ json }) => ({ ...json, release: name })),
    );
  const find = (name: string) => placed().find(({ metadata }) => metadata.name === name)!;
  return { cluster, chart, find, names: () => placed().map(({ release, metadata }) => `${release}/${metadata.name}`) };
}

const settings = (data: object, annotations?: object) => object('ConfigMap', 'settings', { data }, annotations);
const database = (annotations?: object) => {
  const template = { metadata: { labels: { app: 'db' }, annotations }, spec: { containers } };
  return object('StatefulSet', 'db', {
    apiVersion: 'apps/v1',
    spec: { serviceName: 'db', selector: { matchLabels: { app: 'db' } }, template },
  });
};
const claim = (annotations?: object) => {
  const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
  return object('PersistentVolumeClaim', 'data', { spec }, annotations);
};

describe('installed', () => {
  const byState = ({ isUpgrade }: ChartContext) => [settings({ state: isUpgrade ? 'join' : 'new' })];

  test.each<[string, Templates]>([
    ['they differ in ConfigMap default/settings', byState],
    ['only an upgrade runs Job default/migrate', [job('migrate', hook('post-install,pre-upgrade'))]],
    ['would run again', [job('seed-1-20', hook('post-install'), { containers: [{ name: 'a', image: 'db:v1.20' }] })]],
    ['refuses one of them (give the password)', ({ isUpgrade }) => (isUpgrade ? fail('give the password') : [])],
  ])('is asked for if %s', (reason, templates) => {
    expect(() => shop(templates)).toThrow(/installed: is missing/);
    expect(() => shop(templates)).toThrow(reason);
    expect(() => shop(templates, { installed: false }).names()).not.toThrow();
  });

  function fail(message: string): never {
    throw new Error(message);
  }

  test.each<[string, Templates, Partial<ChartProps>]>([
    ['an install hook', ({ isUpgrade }) => (isUpgrade ? [] : [job('seed', hook('post-install'))]), {}],
    ['an object that is left out', byState, { omit: [{ kind: 'ConfigMap' }] }],
    ['what is merely random', ({ round }) => [settings({ word: `${round}` })], {}],
  ])('is not asked for because of %s', (_, templates, props) => {
    expect(() => shop(templates, props)).not.toThrow();
  });

  test('false is marked for diff, unless it changes nothing', () => {
    const mark = (templates: Templates, installed: boolean) =>
      shop(templates, { installed }).find('settings').metadata.annotations?.['groundwork/installed'];
    expect([mark(byState, false), mark(byState, true), mark([settings({})], false)]).toEqual([
      'false',
      undefined,
      undefined,
    ]);
  });

  test("true drops the install's Jobs with what only they needed, and keeps its other hooks", () => {
    const volumes = [
      { name: 'a', configMap: { name: 'settings' } },
      { name: 'b', secret: { secretName: 'login' } },
    ];
    const templates = ({ round }: ChartContext) => [
      settings({}, hook('pre-install')),
      claim(hook('pre-install')),
      object('ServiceAccount', 'seeder', {}, hook('pre-install')),
      object('LimitRange', 'defaults', {}, hook('post-install')),
      object('Secret', 'login', { stringData: { word: `${round}` } }, hook('pre-install')),
      job('seed', hook('post-install'), { serviceAccountName: 'seeder' }),
      job('migrate', hook('pre-upgrade'), { volumes }),
    ];
    const { cluster, names, find } = shop(templates, { installed: true });
    expect(names()).toEqual(['shop-pre/data', 'shop-pre/settings', 'shop-pre/migrate', 'shop-post/defaults']);
    expect(find('settings').metadata.annotations).toMatchObject({ [APPLY]: 'IfNotPresent', [PRUNE]: 'disabled' });
    expect(planCluster(cluster).warnings).toEqual([]);
  });

  test('moves no object to another release', () => {
    const templates = [
      object('ServiceAccount', 'app'),
      job('seed', hook('pre-install'), { serviceAccountName: 'app' }),
    ];
    const places = [false, true].map((installed) => shop(templates, { installed }).find('app').release);
    expect(places).toEqual(['shop-setup', 'shop-setup']);
  });
});

test('lookup stops until lookups says what it finds, even if the chart fails for finding nothing', () => {
  const templates = ({ lookup }: ChartContext) => [
    settings({ ...(lookup('v1', 'ConfigMap', 'default', 'id').data as object) }),
  ];
  expect(() => shop(templates)).toThrow(/lookups: is missing.* ConfigMap default\/id /);
  expect(() => shop((context) => templates(context).map(() => JSON.parse('')))).toThrow('lookups: is missing');
  const live = (namespace: string) => ({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'id', namespace },
    data: { namespace },
  });
  expect(shop(templates, { lookups: ['other', 'default'].map(live) }).find('settings').data).toEqual({
    namespace: 'default',
  });
  expect(() => shop([], { silence: ['lookup' as 'values'] })).toThrow('lookups: []');
});

test('no tool replaces an install hook', () => {
  const templates = [job('seed', hook('post-install'))];
  const annotationsUnder = (delivery: ClusterProps['delivery']) =>
    shop(templates, {}, delivery).find('seed').metadata.annotations;
  expect(annotationsUnder(FLUX)).toMatchObject({ [APPLY]: 'IfNotPresent', [PRUNE]: 'disabled' });
  expect(JSON.stringify([FLUX, ARGO_CD].map(annotationsUnder))).not.toMatch(/force|Replace/i);
  const { read } = filesOf(shop(templates, {}, ARGO_CD).cluster);
  expect(read('_argo-cd/application_shop-post.yaml').spec.ignoreDifferences).toMatchObject([
    { kind: 'Job', name: 'seed', jsonPointers: expect.arrayContaining(['/spec', '/metadata/labels']) },
  ]);
});

test('under Argo CD a Job that is to precede an upgrade stops synthesis', () => {
  const under = (events: string) => shop([database(), job('migrate', hook(events))], {}, ARGO_CD);
  const { chart, names } = under('pre-install,pre-upgrade');
  expect(names).toThrow(/Job default\/migrate is to end before shop is upgraded.*\[unordered-hook\]/);
  suppressRule(chart, 'unordered-hook', 'Old and new pods both work with either schema.');
  expect(names()).toEqual(['shop-pre/migrate', 'shop/db']);
  for (const events of ['pre-install', 'post-install,post-upgrade']) expect(under(events).names).not.toThrow();
});

describe('waiting', () => {
  const BOTH = 'post-install,post-upgrade';
  const awaited = (templates: Templates, ...releases: string[]) => {
    const { read } = filesOf(shop(templates).cluster);
    return releases.map((release) => {
      const { wait, healthChecks = [] } = read(`_flux/kustomization_${release}.yaml`).spec;
      return wait ? 'all' : healthChecks.map(({ name }: { name: string }) => name).join();
    });
  };

  test("before the release is for a hook's Job, and not its claim", () => {
    const templates = [claim(hook('pre-install,pre-upgrade')), job('check', hook('pre-install')), database()];
    expect(awaited(templates, 'shop-pre', 'shop')).toEqual(['check', 'all']);
    const { annotations } = shop(templates, {}, ARGO_CD).find('data').metadata;
    expect(annotations).toMatchObject({ 'argocd.argoproj.io/ignore-healthcheck': 'true' });
  });

  test("for the release's pods comes with its last Job", () => {
    const templates = [database(), job('init', hook(BOTH)), job('users', hook(BOTH, 1))];
    expect(awaited(templates, 'shop', 'shop-post', 'shop-post-1')).toEqual(['', 'init', 'users,db']);
  });

  test('for them comes first if a hook sends the API server to them', () => {
    const webhooks = object(
      'ValidatingWebhookConfiguration',
      'guard',
      { apiVersion: 'admissionregistration.k8s.io/v1' },
      hook(BOTH),
    );
    expect(awaited([database(), webhooks, job('init', hook(BOTH, 1))], 'shop', 'shop-post-1')).toEqual(['all', 'init']);
  });

  test("under Argo CD the Job is in its release's wave, and what needs the chart in the next", () => {
    const { cluster } = shop([database(), job('init', hook(BOTH))], { provides: ['db'] }, ARGO_CD);
    new Release(cluster, 'user', { requires: ['db'] });
    const { read } = filesOf(cluster);
    const waveOf = (name: string) =>
      read(`_argo-cd/application_${name}.yaml`).metadata.annotations['argocd.argoproj.io/sync-wave'];
    expect(['shop', 'shop-post', 'user'].map(waveOf)).toEqual(['0', '0', '1']);
  });
});

describe('an object that Helm makes twice', () => {
  const made = (events?: string, more?: object) =>
    settings({ by: events ?? 'release' }, events && { ...hook(events), ...more });

  test.each([
    [[made(), made('post-install')], 'shop-post', 'post-install'],
    [[made(), made('pre-install')], 'shop-setup', 'release'],
    [[made('pre-install'), made('post-install')], 'shop-post', 'post-install'],
    [[made('pre-install,post-install')], 'shop-pre', 'pre-install,post-install'],
  ])('is what Helm leaves: %#', (templates, release, by) => {
    expect(shop(templates).names()).toEqual([`${release}/settings`]);
    expect(shop(templates).find('settings').data).toEqual({ by });
  });

  test('stops if Helm leaves neither', () => {
    const templates = [made(), made('post-install', { 'helm.sh/hook-delete-policy': 'hook-succeeded' })];
    expect(() => shop(templates)).toThrow("omit: [{ kind: 'ConfigMap', name: 'settings' }]");
  });
});

test('what a hook moves to another release is not pruned by the one that it leaves', () => {
  const objects = [object('Secret', 'keys'), object('ServiceAccount', 'app'), settings({ a: 'b' })];
  const migrate = job('migrate', hook('pre-install,pre-upgrade'), {
    serviceAccountName: 'app',
    volumes: [{ name: 'keys', secret: { secretName: 'keys' } }],
  });
  const fates = (templates: object[]) =>
    ['keys', 'app', 'settings']
      .map(shop(templates).find)
      .map(({ release, metadata }) => `${release} ${metadata.annotations?.[PRUNE]}`);
  expect(fates([...objects, migrate])).toEqual(['shop-setup disabled', 'shop-setup disabled', 'shop undefined']);
  expect(fates(objects)).toEqual(['shop disabled', 'shop disabled', 'shop undefined']);
});

test('rights to everything that Helm would take back stop synthesis', () => {
  const rights = (policy: string) => {
    const roleRef = { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'cluster-admin' };
    return shop([
      object('RoleBinding', 'all', { roleRef }, { ...hook('pre-install'), 'helm.sh/hook-delete-policy': policy }),
    ]);
  };
  expect(rights('before-hook-creation').names()).toHaveLength(1);
  const { chart, names } = rights('before-hook-creation, hook-succeeded');
  expect(names).toThrow('[hook-rights]');
  suppressRule(chart, 'hook-rights', 'They may stay.');
  expect(names()).toHaveLength(1);
});

test('an existing Secret is left out with its checksum, and counts as there', () => {
  const templates = ({ round }: ChartContext) => [
    object('Secret', 'login', { stringData: { word: `word-${round}` } }),
    database({ 'checksum/secret': `${round}`, team: 'a' }),
    job('use', {}, { volumes: [{ name: 'login', secret: { secretName: 'login' } }] }),
  ];
  expect(shop(templates).names).toThrow("existingSecrets: ['login']");
  const { cluster, names, find } = shop(templates, { existingSecrets: ['login'] });
  expect(names()).toEqual(['shop/db', 'shop/use']);
  expect(find('db').spec).toEqual(database({ team: 'a' }).spec);
  expect(planCluster(cluster).warnings).toEqual([]);
  expect(() => shop(templates, { existingSecrets: ['logon'] })).toThrow('Did you mean "login"?');
});

test('the chart finds its existing Secret, and what it takes from that is not written', () => {
  const templates = ({ round, isUpgrade, lookup }: ChartContext) => {
    const { data } = lookup('v1', 'Secret', 'default', 'login') as { data?: { word: string } };
    if (isUpgrade && !data) throw new Error('give the password');
    const word = data?.word ?? btoa(`word-${round}`);
    return [object('Secret', 'login', { data: { word } }), settings({ word })];
  };
  for (const lookups of [undefined, []]) {
    expect(() => shop(templates, { installed: true, lookups })).toThrow("add existingSecrets: ['login']");
  }
  const props = { existingSecrets: ['login'], installed: true };
  expect(shop(templates, props).names).toThrow('ConfigMap default/settings: data.word differs');
  expect(shop(templates, { ...props, omit: [{ kind: 'ConfigMap' }] }).names()).toEqual([]);
});
