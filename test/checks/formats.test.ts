import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { BIN, tempFolder } from '../support/cli';

const WRONG = `apiVersion: v1
kind: ConfigMap
metadata:
  name: a
  labels: {team: "50%\\n::error::x"}
---
apiVersion: example.org/v1
kind: Shout
metadata: {name: a}
`;

function check(format: string) {
  const top = tempFolder({ 'apps/a, b.yaml': WRONG });
  const options = { cwd: join(top, 'apps'), env: { ...process.env, GITHUB_WORKSPACE: top }, encoding: 'utf8' } as const;
  return spawnSync(process.execPath, [BIN, 'check', '.', '--format', format], options);
}

test('--format github annotates lines from the top of the checkout, and a value cannot start a command', () => {
  const { status, stdout } = check('github');
  expect(status).toBe(1);
  expect(stdout.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/^::error file=apps\/a%2C b\.yaml,line=5,title=invalid-label::.*"50%25\\n::error::x"/),
    expect.stringMatching(/^::warning file=apps\/a%2C b\.yaml,line=8,title=unprovided-kind::/),
    expect.stringMatching(/^::notice .*Shout\.example\.org.*groundwork vendor --schemas \./),
    '2 objects: 1 error, 1 warning',
  ]);
});

test('--format sarif gives each result its rule and place', () => {
  const { version, runs } = JSON.parse(check('sarif').stdout);
  expect(version).toBe('2.1.0');
  expect(runs[0].tool.driver.rules.map(({ id }: { id: string }) => id)).toEqual(['invalid-label', 'unprovided-kind']);
  expect(runs[0].results[0]).toMatchObject({
    ruleId: 'invalid-label',
    level: 'error',
    locations: [{ physicalLocation: { artifactLocation: { uri: 'apps/a%2C%20b.yaml' }, region: { startLine: 5 } } }],
  });
});
