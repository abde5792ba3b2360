import { App as StockApp } from 'cdk8s';
import { addRule, Manifest, Release, suppressRule, Tenant } from 'cdk8s-groundwork';
import { findingsOf, findObject, matchers, objectsOf, testCluster } from 'cdk8s-groundwork/testing';

expect.extend(matchers);

function tenants() {
  const cluster = testCluster();
  return { cluster, acme: new Tenant(cluster, 'acme'), beta: new Tenant(cluster, 'beta') };
}

describe('findObject', () => {
  test('sees edits, and only what is inside its subject', () => {
    const { acme } = tenants();
    acme.serviceAccount.edit((account) => (account.automountServiceAccountToken = false));
    expect(findObject(acme, 'ServiceAccount', 'tenant-acme').automountServiceAccountToken).toBe(false);
    expect(findObject(objectsOf(acme), 'NetworkPolicy.networking.k8s.io', 'allow-to-dns').metadata.namespace).toBe(
      'tenant-acme',
    );
  });

  test.each([
    ['Role', 'tenant-acme-veiw', undefined, 'Did you mean "tenant-acme-view"'],
    ['Rolle', 'a', undefined, 'Did you mean "Role"'],
    ['NetworkPolicy', 'allow-to-dns', undefined, /more than one.*in tenant-acme, .*in tenant-beta/],
    ['Role', 'tenant-acme', 'other', /no Role named "tenant-acme" in other.*in tenant-acme/],
  ])('explains that it cannot give %s %s in %s', (kind, name, namespace, message) => {
    expect(() => findObject(tenants().cluster, kind, name, namespace)).toThrow(message);
  });

  test('refuses what is in no cluster', () => {
    expect(() => objectsOf(new Release(new StockApp(), 'alone'))).toThrow('alone is in no cluster');
    expect(() => objectsOf(undefined as never)).toThrow('is in no cluster');
  });
});

describe('toAllow', () => {
  const question = { asGroup: 'tenant-acme-view', verb: 'get', resource: 'pods', namespace: 'tenant-acme' };

  test('fails with the binding and rule, or with the roles that apply', () => {
    const { cluster } = tenants();
    expect(() => expect(cluster).not.toAllow(question)).toThrow(
      /RoleBinding tenant-acme\/tenant-acme-view.*rules\[0\]/s,
    );
    expect(() => expect(cluster).toAllow({ ...question, verb: 'delete' })).toThrow(/allowed.*Role tenant-acme-view/s);
  });

  test.each([{ verb: 'delte' }, { resource: 'podz' }, { resource: 'pods/exec' }, { namspace: 'a' }, { asGroup: [] }])(
    'does not let %j pass as a denial',
    (mistake) => {
      expect(() => expect(tenants().cluster).not.toAllow({ ...question, verb: 'delete', ...mistake })).toThrow();
    },
  );
});

describe('findings', () => {
  test('are those of the subject, by built-in rules and added ones, less what is suppressed', () => {
    const { cluster, acme, beta } = tenants();
    addRule(cluster, {
      id: 'no-accounts',
      severity: 'warning',
      reason: 'It is a test.',
      mend: 'Remove it.',
      check: (context) => context.ofKind('ServiceAccount').map((object) => ({ object, message: 'is an account.' })),
    });
    suppressRule(beta, 'no-accounts', 'Beta needs one.');
    expect(acme).toHaveFinding('no-accounts', { kind: 'ServiceAccount', name: 'tenant-acme', severity: 'warning' });
    expect(cluster).not.toHaveFinding('no-accounts', { name: 'tenant-beta' });
    expect(beta).toHaveNoFindings();
    expect(cluster).toHaveNoFindings({ severity: 'error' });
    expect(() => expect(cluster).toHaveNoFindings()).toThrow(
      /warning: ServiceAccount tenant-acme\/tenant-acme: is an account/,
    );

    new Manifest(new Release(cluster, 'twin'), acme.serviceAccount.toJson());
    expect(findingsOf(cluster).map(({ rule }) => rule)).toContain('duplicate-object');
    expect(objectsOf(cluster)).toHaveFinding('duplicate-object');
  });

  test('a misspelt rule is an error, not an absence', () => {
    expect(() => expect(testCluster()).not.toHaveFinding('duplicate-objects')).toThrow(
      'Did you mean "duplicate-object"',
    );
  });
});
