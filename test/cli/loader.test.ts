/** How a program's TypeScript is loaded. Each is run three times: from source, from the cache, and from bytecode. */
import { join } from 'node:path';
import { groundwork, readFiles, ROOT, tempProject, writeFiles } from '../support/cli';

const SHOP = Object.fromEntries(
  Object.entries(readFiles(join(ROOT, 'examples/converted-chart/lib/shop'))).map(([path, text]) => [
    `shop/${path}`,
    text,
  ]),
);
const SERVICE = 'shop/templates/service.ts';

const program = (imports: string, body = '') => `${imports}
import { App, Cluster } from 'cdk8s-groundwork';
const app = new App();
const prod = new Cluster(app, 'prod', { version: 'v1.33.4' });
${body}
app.synth();
`;
const withShop = (imports = '', body = '') =>
  program(`${imports}\nimport { Shop } from './shop';`, `${body}\nnew Shop(prod, 'shop', { namespace: 'shop' });`);

function synthesized(cwd: string) {
  const [first, ...later] = [1, 2, 3].map(() => groundwork(['synth', '--stdout'], { cwd }));
  expect(later).toEqual([first, first]);
  return first!.stdout + first!.stderr;
}

test('TypeScript wins over the JavaScript that tsc has left beside it', () => {
  const main = program(`import { a } from './a';\nimport { b } from './b';`, `console.log(a, b);`);
  const files = { 'a.ts': `export const a = 'new a';`, 'b/index.ts': `export const b = 'new b';` };
  const stale = { 'a.js': `exports.a = 'old';`, 'b/index.js': `exports.b = 'old';` };
  expect(synthesized(tempProject({ 'main.ts': main, ...files, ...stale }))).toContain('new a new b');
});

test('a program may start with #!, hold a zero byte, and write a file before it requires it', () => {
  const body = `writeFileSync('made.ts', 'export const pid = ' + process.pid);
console.log(String.raw\`a\0b\`.length, require('./made').pid === process.pid);`;
  const main = `#!/usr/bin/env node\n${program(`import { writeFileSync } from 'node:fs';`, body)}`;
  expect(synthesized(tempProject({ 'main.ts': main }))).toContain('3 true');
});

test("a stack trace has the lines of the source, in a converted chart's files too", () => {
  const helper = `// One.\n\nexport function where(): unknown {\n  return new Error('here').stack?.split('    at ', 3).join('');\n}\n`;
  const main = withShop(
    `import * as own from './own';\nimport './shop';\nimport * as inner from './shop/templates/inner';`,
    'console.log(own.where(), inner.where());',
  );
  const cwd = tempProject({ ...SHOP, 'main.ts': main, 'own.ts': helper, 'shop/templates/inner.ts': helper });
  const output = synthesized(cwd);
  expect(output).toMatch(/Error: here\n.*[/\\]own\.ts:4:10\)\n.*main\.ts:8:/);
  expect(output).toMatch(/shop[/\\]templates[/\\]inner\.ts:4:10\)/);
});

describe('a converted chart', () => {
  const servicePort = (expression: string, imports = '') =>
    `${imports}\n${SHOP[SERVICE]!.replace('port: 80', `port: ${expression}`)}`;

  test('shows an edit at once, and a syntax error at its line', () => {
    const cwd = tempProject({ ...SHOP, 'main.ts': withShop() });
    expect(synthesized(cwd)).toContain('port: 80\n');
    writeFiles(cwd, { [SERVICE]: servicePort('81') });
    expect(synthesized(cwd)).toContain('port: 81\n');
    writeFiles(cwd, { [SERVICE]: servicePort(')') });
    expect(synthesized(cwd)).toMatch(/error: shop.templates.service\.ts:13: /);
  });

  test.each([
    ['before', `import { defaults } from './shop/values';`],
    ['after', `import './shop';\nimport { defaults } from './shop/values';`],
  ])('shares a module that the program imports %s it', (_, imports) => {
    const main = withShop(imports, 'defaults.replicaCount = 7;');
    expect(synthesized(tempProject({ ...SHOP, 'main.ts': main }))).toContain('replicas: 7');
  });

  test('runs no file that nothing imports', () => {
    const files = { ...SHOP, 'main.ts': withShop(), 'shop/script.ts': `throw new Error('ran');` };
    expect(synthesized(tempProject(files))).toContain('kind: Service');
  });

  test.each<[string, Record<string, string>]>([
    [
      'a module of the program',
      {
        [SERVICE]: servicePort('ports.web', `import { ports } from '../../ports';`),
        'ports.ts': 'export const ports = { web: 1 };',
        'main.ts': withShop(`import { ports } from './ports';`, 'ports.web = 82;'),
      },
    ],
    [
      'a file beside a template',
      {
        [SERVICE]: servicePort(`+readFileSync(__dirname + '/port', 'utf8')`, `import { readFileSync } from 'node:fs';`),
        'shop/templates/port': '82',
      },
    ],
    [
      'YAML',
      { [SERVICE]: servicePort('data.port', `import data from './a.yaml';`), 'shop/templates/a.yaml': 'port: 82' },
    ],
    [
      "a package's default export, in an ES module project",
      {
        [SERVICE]: servicePort('port', `import port from 'port';`),
        'package.json': '{ "type": "module" }',
        'shop/node_modules/port/index.js': 'exports.__esModule = true; exports.default = 82;',
      },
    ],
  ])('may be edited to read %s', (_, files) => {
    expect(synthesized(tempProject({ ...SHOP, 'main.ts': withShop(), ...files }))).toContain('port: 82\n');
  });

  test('is checked again when its schema, its values or what its code reads have changed', () => {
    const schema = (maximum: number) => ({
      'shop/chart.ts': SHOP['shop/chart.ts']!.replace(
        '  defaults,',
        `  defaults, schema: { properties: { replicaCount: { maximum: ${maximum} } } },`,
      ),
    });
    const large = `annotations: { filler: 'a '.repeat(2000) }, name: fullname(chart)`;
    const service = servicePort(`+readFileSync('port', 'utf8')`, `import { readFileSync } from 'node:fs';`);
    const files = { [SERVICE]: service.replace('name: fullname(chart)', large), port: '80', ...schema(5) };
    const cwd = tempProject({ ...SHOP, 'main.ts': withShop(), ...files });
    expect(synthesized(cwd)).toContain('port: 80\n');
    writeFiles(cwd, { port: '70000' });
    expect(synthesized(cwd)).toMatch(/error: .*70000/);
    writeFiles(cwd, { port: '80', 'main.ts': withShop().replace("'shop' }", "'shop', values: { replicaCount: 6 } }") });
    expect(synthesized(cwd)).toContain('6 is greater than 5');
    writeFiles(cwd, schema(6));
    expect(synthesized(cwd)).toContain('replicas: 6');
  });
});
