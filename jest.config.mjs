const shared = {
  // @exodus/bytes is published as ES modules only.
  transform: { '\\.ts$|@exodus/bytes/.*\\.js$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  transformIgnorePatterns: ['/node_modules/(?!@exodus/bytes/)'],
  moduleNameMapper: {
    '^(\\.\\.?/.*)\\.js$': '$1',
    '^cdk8s-groundwork$': '<rootDir>/lib',
    '^cdk8s-groundwork/(testing|kit.*)$': '<rootDir>/lib/$1',
    '^cdk8s-groundwork/k8s$': '<rootDir>/lib/kube/k8s',
    '^cdk8s-groundwork/runtime$': '<rootDir>/lib/convert/runtime',
    '^cdk8s-groundwork/imports/(.*)$': '<rootDir>/imports/$1',
  },
  modulePathIgnorePatterns: ['<rootDir>/build/', '<rootDir>/.cache/'],
};

/** The tests of an API server whose outcome depends on its version. Only these run on the oldest. */
const BY_VERSION = 'cilium,examples,handover-immutable,limits,schema,teams,typed-kinds,versions';

export default {
  testTimeout: 120_000,
  // Jest would leave a core idle, which on two is half.
  maxWorkers: '100%',
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['<rootDir>/{test,examples}/**/*.test.ts'],
      testPathIgnorePatterns: ['<rootDir>/test/cluster/', '<rootDir>/test/package/'],
    },
    {
      ...shared,
      displayName: 'cluster',
      globalSetup: '<rootDir>/test/cluster/support/install.ts',
      setupFiles: ['<rootDir>/test/cluster/support/setup.ts'],
      testMatch: [`<rootDir>/test/cluster/${process.env.KUBE_VERSION === '1.29' ? `{${BY_VERSION}}` : '*'}.test.ts`],
    },
    { ...shared, displayName: 'package', testMatch: ['<rootDir>/test/package/**/*.test.ts'] },
  ],
};
