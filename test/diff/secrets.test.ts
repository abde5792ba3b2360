import fc from 'fast-check';
import { checkObjects } from '../../lib/review/checks';
import { LiteralWriter } from '../../lib/cli/migrate/literal';
import { SideReader } from '../../lib/cli/sides';
import { linstorSchedulerProps } from '../../lib/components/linstor-scheduler/props';
import { faultsIn } from '../../lib/core/parse';
import * as p from '../../lib/core/props';
import { toMarkdown, toText } from '../../lib/review/diff';
import { handoverText, identifyRelease, planHandover } from '../../lib/review/handover';
import type { KubeObject } from '../../lib/kube/object';
import { tempFolder } from '../support/cli';
import { configMap, diff, helmRelease, object, secret, workload } from './support';

type Form = (password: string) => KubeObject;

const file =
  (name: string, text: (password: string) => string): Form =>
  (x) =>
    configMap({ [name]: text(x) });
const variable =
  (name: string): Form =>
  (value) =>
    workload({ env: [{ name, value }] });
const command =
  (words: (password: string) => string[]): Form =>
  (x) =>
    workload({ command: words(x) });
const values =
  (tree: (password: string) => object): Form =>
  (x) =>
    helmRelease({ values: tree(x) });

const NAMES = `PGPASS PGPASSWORD DB_PW MYSQL_PWD dbPass APP_KEY CLIENT_SECRET clientSecret SECRET_KEY SECRET_KEY_BASE
  AWS_SECRET_ACCESS_KEY JWT_SECRET adminPassword ldap.bindpw rootpw smtp-pass keystorePass API_TOKEN apikey PASSWORD_2
  STRIPE_KEY webhookSecret`.split(/\s+/);

const FORMS: Record<string, Form> = {
  ...Object.fromEntries(NAMES.map((name) => [`the variable ${name}`, variable(name)])),
  ...Object.fromEntries(NAMES.map((name) => [`the key ${name}`, file(name, (x) => x)])),
  ...Object.fromEntries(NAMES.map((name) => [`the line ${name}=`, file('env', (x) => `A=1\nexport ${name}=${x}\n`)])),
  Redis: file('redis.conf', (x) => `port 6379\nrequirepass ${x}\nmasterauth "${x}"\n`),
  "Redis's users": file('users.acl', (x) => `user app on >${x} ~* +@all`),
  'Fluent Bit': file('fluent-bit.conf', (x) => `[OUTPUT]\n    Name es\n    HTTP_Passwd ${x}\n`),
  netrc: file('netrc', (x) => `machine example.org login a password ${x}`),
  keepalived: file('keepalived.conf', (x) => `authentication {\n  auth_pass ${x}\n}`),
  XML: file('users.xml', (x) => `<users><a><password>${x}</password></a></users>`),
  'XML over lines': file('users.xml', (x) => `<password type="plain">\n  <![CDATA[${x}]]>\n</password>`),
  'an XML attribute': file('server.xml', (x) => `<Resource user="a" password="${x}"/>`),
  'an XML property': file('site.xml', (x) => `<property>\n<name>db.password</name>\n<value>${x}</value>\n</property>`),
  'an XML entry': file('app.xml', (x) => `<entry key="db.password">${x}</entry><s3:secret_key>${x}</s3:secret_key>`),
  pgpass: file('hosts', (x) => `db:5432:app:admin:${x}\n`),
  'arguments as YAML': values((x) => ({ extra: `args:\n  - --requirepass\n  - ${x}\n` })),
  'arguments as JSON': values((x) => ({ extra: JSON.stringify(['--requirepass', x]) })),
  'a pipe': command((x) => ['sh', '-c', `echo ${x} | docker login --password-stdin`]),
  "Go's DSN": file('DATA_SOURCE_NAME', (x) => `root:${x}@tcp(db:3306)/x`),
  'an address without a scheme': file('target', (x) => `root:${x}@db:5432/x`),
  'a URL': file('url', (x) => `redis://:${x}@cache`),
  'a query': file('url', (x) => `jdbc:postgresql://db/x?user=a&password=${x}&ssl=true`),
  'a connection string': file('db', (x) => `Server=db;User Id=a;Pwd=${x};`),
  PostgreSQL: file('init.sql', (x) => `CREATE ROLE a WITH PASSWORD '${x}';`),
  MySQL: file('init.sql', (x) => `CREATE USER a IDENTIFIED WITH sha256_password BY '${x}';`),
  TOML: file('app.toml', (x) => `[db]\npassword = """\nfirst line\n${x}\n"""\nport = 1\n`),
  'TOML named as INI': file('app.conf', (x) => `[db]\npassword = '''\n${x}=1'''\n`),
  'a YAML block': file('app.yaml', (x) => `db:\n  password: >-\n    ${x}\n  port: 1\n`),
  'a YAML pair': file('pod', (x) => `env:\n- name: DB_PW\n  value: ${x}\n`),
  'a YAML pair, value first': file('pod', (x) => `env:\n- value: ${x}\n  name: DB_PW\n`),
  'broken JSON': file('app.json', (x) => `{"a": 1, "password": "${x}",}`),
  'JSON in JSON': file('app.json', (x) => JSON.stringify({ inner: JSON.stringify({ password: x }) })),
  PHP: file('config.php', (x) => `<?php\ndefine('DB_PASSWORD', '${x}');\n$c = ['smtp_pass' => '${x}'];`),
  'a header': file('nginx.conf', (x) => `proxy_set_header Authorization "Bearer ${x}";`),
  base64: (x) => object('v1', 'ConfigMap', 'settings', { binaryData: { conf: btoa(`user=admin\npassword=${x}\n`) } }),
  'a flag and its value': command((x) => ['redis-server', '--requirepass', x]),
  'a flag in a script': command((x) => ['sh', '-c', `redis-server \\\n  --requirepass ${x} \\\n  --port 1`]),
  "Java's property": command((x) => ['java', `-Dssl.keyStorePassword=${x}`]),
  'mysql -p': command((x) => ['mysql', '-u', 'root', `-p${x}`]),
  'redis-cli -a': command((x) => ['redis-cli', '-a', x, 'ping']),
  'curl -u': command((x) => ['sh', '-c', `curl -u admin:${x} example.org`]),
  'a repeated variable': (value) => workload({ env: [{ name: 'DB_PW' }, { name: 'DB_PW', value }] }),
  'a value below its name': values((value) => ({ password: { value } })),
  'a Secret as text': values((x) => ({
    extra: [`apiVersion: v1\nkind: Secret\nmetadata:\n  name: a\nstringData:\n  anything: ${x}\n`],
  })),
  'a Secret as text in base64': values((x) => ({ extra: `data:\n  anything: ${btoa(x)}\nkind: Secret\n` })),
  'a Secret among values': values((x) => ({ extra: [secret({ stringData: { anything: x } })] })),
  "a Secret's entry": (x) => secret({ stringData: { anything: x } }),
};

const password = fc.stringMatching(/^[A-Z][a-z]{3}[0-9]{2}[A-Za-z0-9]{6,12}$/);
const passwordsIn = (...objects: KubeObject[]) => checkObjects(objects).filter(({ rule }) => rule === 'password');

function everythingSaid(before: KubeObject[], after: KubeObject[]) {
  const report = diff(before, after);
  const release = identifyRelease(before, { release: 'app', namespace: 'ns' });
  const plan = planHandover(before, after, release, { tool: 'flux', groundwork: ['groundwork'] });
  const texts = [toText(report, { all: true }), toMarkdown(report), handoverText(plan, { all: true })];
  return texts.join() + JSON.stringify([report, plan]);
}

test.each(Object.entries(FORMS))('a password in %s is found, shown to change, and never repeated', (_, form) => {
  const bare = [workload(), configMap({}), helmRelease(), secret({})];
  const property = fc.property(password, password, (first, second) => {
    fc.pre(first !== second);
    const [before, after] = [form(first), form(second)];
    expect(diff(before, after).summary.changed).toBe(1);
    expect(passwordsIn(before)).not.toEqual([]);
    const said = [
      everythingSaid([before], [after]),
      everythingSaid([before], bare),
      everythingSaid(bare, [after]),
      checkObjects([before]).map(({ message, mend }) => message + mend),
      new LiteralWriter('test').write(before),
      faultsIn(p.group({ wrong: p.count }), { wrong: before.data ?? before.spec ?? before }).map(
        ({ message }) => message,
      ),
    ].join();
    for (const leak of [first, second, btoa(first), btoa(second)]) expect(said).not.toContain(leak);
  });
  fc.assert(property, { seed: 1, numRuns: 2 });
});

test('under a clear name, a password may hold any character', () => {
  const quoted = (text: string) => JSON.stringify(text);
  const forms = fc.constantFrom<Form>(
    variable('DB_PW'),
    command((x) => ['run', '--password', x]),
    command((x) => ['run', `--password=${x}`]),
    file('app.conf', (x) => `a 1\nrequirepass ${quoted(x)}\n`),
    file('app.env', (x) => `A=1\nPGPASS=${quoted(x)}\n`),
    file('app.json', (x) => JSON.stringify({ password: x })),
    file('app.properties', (x) => `db.password=a${x}\n`),
    file('init.sql', (x) => `ALTER USER a PASSWORD '${x.replaceAll("'", "''")}';`),
  );
  const property = fc.property(forms, fc.string(), fc.string(), (form, head, middle) => {
    const [before, after] = [form(`${head}zebra${middle}zebra`), form('other')];
    expect(everythingSaid([before], [after]) + everythingSaid([before], [workload(), configMap({})])).not.toContain(
      'zebra',
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a hidden change shows beside a plain one', () => {
  const side = (n: number) => configMap({ 'redis.conf': `port ${n}\nrequirepass hunter${n}\n` });
  expect(toText(diff(side(1), side(2)))).toContain(
    '"port 1\\nrequirepass (hidden)" -> "port 2\\nrequirepass (hidden)"',
  );
});

test.each([
  ['a variable', file('run', () => 'mysql -p"$PW"; run --token $TOKEN --password=$(PW)\nTOKEN=$(cat /token)\n')],
  ['a template', file('app.yaml', () => 'password: {{ .Values.password }}\ntoken: <your token>\n')],
  ['a path', variable('API_TOKEN').bind(null, '/var/run/secrets/token')],
  [
    'a sentence',
    file('notes', () => '# The password is read from a file.\necho "Bad token: expired"\ntoken expired\n'),
  ],
  ['a proxy', file('nginx.conf', () => 'proxy_pass backend;\nfastcgi_pass php:9000;\n')],
  ['an image', file('image', () => `example.org/vault-token:v1.2.3@sha256:${'ab12'.repeat(16)}`)],
  [
    'names of Secrets',
    values(() => ({ existingSecret: 'db1secret', clientSecret: 'client-tls', secretKey: 'password' })),
  ],
  [
    'settings',
    values(() => ({ tokenTTL: '1h', passwordLength: 16, automountServiceAccountToken: 'true', bypass: 'a' })),
  ],
  ["a Secret's plain entries", () => secret({ stringData: { user: 'admin', 'app.yaml': 'port: 1\n' } })],
])('%s is no password', (_, form) => expect(passwordsIn(form(''))).toEqual([]));

test('an error does not quote a value that its place makes secret', () => {
  const [fault] = faultsIn(p.group({ password: p.dnsName }), { password: 918273645 });
  expect(fault?.message).toBe('must be text, not (hidden).');
  const findings = checkObjects([workload({ env: [{ name: 'DB_PW', value: 918273645 }] })]);
  expect(findings.map(({ message }) => message)).toEqual(['must be text, not (hidden).', 'holds a password or token.']);
});

test('migrate keeps the name of a Secret in the program, and no client secret', () => {
  const write = (props: object) => new LiteralWriter('x', linstorSchedulerProps).write(props);
  expect(write({ clientSecret: 'storage-client' })).toContain('storage-client');
  expect(write({ podAnnotations: { clientSecret: 'storage-client' } })).not.toContain('storage-client');
});

describe('a file that SOPS has encrypted', () => {
  const cipher = (data: string) => `ENC[AES256_GCM,data:${data},iv:CIPHER,tag:CIPHER,type:str]`;
  const side = (data: string, mac = data, ...more: string[]) =>
    secret({
      stringData: { user: cipher('CIPHER'), password: cipher(data) },
      sops: { mac: cipher(mac), age: ['age1a', ...more].map((recipient) => ({ recipient, enc: `CIPHER${mac}` })) },
    });

  test.each([
    [side('CIPHER2'), 'data.password: changes (encrypted)'],
    [side('CIPHER1', 'CIPHER2', 'age1b'), 'sops.recipients: adds age1b'],
    [side('CIPHER1', 'CIPHER2'), 'sops: changes (hidden)'],
  ])('shows what changed, and no ciphertext (%#)', (after, line) => {
    expect(toText(diff(side('CIPHER1'), after))).toContain(`Secret ns/keys\n    ${line}\n\n`);
    expect(everythingSaid([side('CIPHER1')], [after])).not.toContain('CIPHER');
  });

  test('loses no key by being encrypted', () => {
    expect(diff(secret({ stringData: { user: 'a', password: 'b' } }), side('CIPHER1')).risks).toEqual([]);
  });

  test('is refused if not even its name can be read', () => {
    const cwd = tempFolder({ 'a.json': JSON.stringify({ ...side('CIPHER1'), metadata: { name: cipher('CIPHER') } }) });
    expect(() => new SideReader(cwd).readAll()).toThrow(/a\.json:1: has its kind or name encrypted/);
  });

  test('draws a finding only for what it leaves in clear', () => {
    expect(passwordsIn(side('CIPHER1'))).toEqual([]);
    expect(passwordsIn({ ...side('CIPHER1'), stringData: { password: 'hunter2' } })).toHaveLength(1);
  });
});
