import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tenant } from 'cdk8s-groundwork';
import { findObject, testCluster } from 'cdk8s-groundwork/testing';
import { tempFolder } from '../support/cli';

const hooksOf = (name: string) => new Tenant(testCluster({ provides: ['cozystack'] }), name).deleteHooks();

/** Runs the Job's command against a kubectl that logs its call and then runs `behaviour`. */
function run(behaviour: string) {
  const folder = tempFolder({ kubectl: `#!/bin/bash\necho "$*" >>calls\n${behaviour}\n`, sleep: '#!/bin/bash\n' });
  for (const name of ['kubectl', 'sleep']) chmodSync(join(folder, name), 0o755);
  const job = findObject(hooksOf('acme'), 'Job', 'tenant-acme-cleanup');
  const [shell, ...args] = job.spec!.template.spec!.containers[0]!.command!;
  const { status } = spawnSync(shell!, args, { cwd: folder, env: { PATH: `${folder}:${process.env.PATH}` } });
  const calls = readFileSync(join(folder, 'calls'), 'utf8').trim().split('\n');
  const pattern =
    /^--namespace tenant-acme (\w+) helmreleases\S* --selector cozystack.io\/ui=true,\S*tenantmodule(!?)=true.*/;
  return {
    status,
    calls: calls.map((call) => call.replace(pattern, (_, verb, not) => `${verb} ${not ? 'apps' : 'modules'}`)),
  };
}

test('finding nothing is no error', () => {
  expect(run('')).toEqual({ status: 0, calls: ['delete apps', 'get apps', 'delete modules', 'get modules'] });
});

test('the modules stay until the applications are gone', () => {
  const { status, calls } = run('if [[ $3 == get && ! -e seen ]]; then touch seen; echo helmrelease/db; fi');
  expect(status).toBe(0);
  expect(calls.slice(0, calls.indexOf('delete modules')).filter((call) => call === 'get apps')).toHaveLength(2);
});

test.each(['delete', 'get'])('a failing %s ends the script before the modules', (verb) => {
  const { status, calls } = run(`[[ $3 != ${verb} ]]`);
  expect([status, calls.at(-1)]).toEqual([1, `${verb} apps`]);
});

test('long namespaces give Jobs valid and distinct names', () => {
  const names = ['a', 'b'].map((last) => hooksOf('a'.repeat(55) + last).at(-1)!.metadata.name);
  expect(names.map(({ length }) => length)).toEqual([63, 63]);
  expect(names[0]).not.toBe(names[1]);
});
