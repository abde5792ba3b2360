/** The files of a new project. They serve a CommonJS and an ES module package alike. */
import { readKubeOvnValues } from '../../components/kube-ovn';
import { NEWEST_MINOR } from '../../kube/version';
import { LINK_NAME } from '../../output/cdk8s-cli';
import { versionsOf } from '../../core/versions';

export const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

const CLUSTER = `import { type App, Cluster, KubeOvn, Tenant } from 'cdk8s-groundwork';

export function production(app: App): Cluster {
  const prod = new Cluster(app, 'prod', {
    distribution: 'k3s',
    version: 'v1.${NEWEST_MINOR}.0+k3s1',
    apiServer: 'https://192.0.2.10:6443',
    controlPlane: ['192.0.2.11', '192.0.2.12', '192.0.2.13'],
    network: { pods: '10.244.0.0/16', services: '10.96.0.0/16' },
  });
  new KubeOvn(prod, 'kube-ovn', { version: '${versionsOf(readKubeOvnValues.mapping.props)?.newest}', mtu: 1400 });
  new Tenant(prod, 'acme', { quota: { cpu: 20, memory: '64Gi' } });
  return prod;
}
`;

const MAIN = `import { App } from 'cdk8s-groundwork';
import { production } from './cluster.js';

const app = new App();
production(app);
app.synth();
`;

const TEST = `import { App } from 'cdk8s-groundwork';
import { production } from './cluster.js';

test('the cluster passes the checks, and keeps its MTU', () => {
  const app = new App();
  production(app);
  expect(app.synthYaml()).toContain('--mtu=1400');
});
`;

const JEST = `module.exports = {
  transform: { '\\\\.ts$': '@swc/jest' },
  moduleNameMapper: { '^(\\\\.\\\\.?/.*)\\\\.js$': '$1' },
};
`;

const CDK8S = `language: typescript
app: node_modules/.bin/groundwork synth
# cdk8s deletes this path before the app runs. The app writes dist/ and links this name to it.
output: ${LINK_NAME}
`;

/** What Git must be told. With Windows line ends, apply.sh would not run and every file would be stale. */
export const GIT_LINES = {
  '.gitignore': ['node_modules/', LINK_NAME, '.*.groundwork-*/'],
  '.gitattributes': ['dist/** text=auto eol=lf'],
};

export const PROGRAM_FILES = { 'main.ts': MAIN, 'cluster.ts': CLUSTER };
export const TEST_FILES = { 'cluster.test.ts': TEST, 'jest.config.cjs': JEST };

export function settingsFiles(withJest: boolean): Record<string, string> {
  const types = withJest ? ['jest', 'node'] : ['node'];
  const compilerOptions = { target: 'es2022', module: 'node16', strict: true, noEmit: true, skipLibCheck: true, types };
  return { 'cdk8s.yaml': CDK8S, 'tsconfig.json': json({ compilerOptions }) };
}
