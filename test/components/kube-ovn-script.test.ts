/** How the TLS script fails. What it makes is tested against an API server. */
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, tempFolder } from '../support/cli';

const SCRIPT = join(ROOT, 'lib', 'components', 'kube-ovn', 'create-tls-secret.sh');
const FOUND = 'echo secret/kube-ovn-tls';

/** Each option is the shell command that a stand-in runs. */
function run({ get = 'true', getAgain = get, create = 'true', openssl = 'true' }: Record<string, string>) {
  const bin = tempFolder({
    calls: '',
    openssl: `#!/bin/sh\n${openssl}\n`,
    kubectl: `#!/bin/sh
echo "$1" >>"$CALLS"
if [ "$1" = create ]; then ${create}; elif grep -q create "$CALLS"; then ${getAgain}; else ${get}; fi\n`,
  });
  for (const name of ['openssl', 'kubectl']) chmodSync(join(bin, name), 0o755);
  const env = {
    PATH: bin + delimiter + process.env.PATH,
    CALLS: join(bin, 'calls'),
    TMPDIR: tempFolder(),
    SECRET_NAME: 'kube-ovn-tls',
    POD_NAMESPACE: 'sdn',
  };
  const { status } = spawnSync('bash', [SCRIPT], { env });
  expect(readdirSync(env.TMPDIR)).toEqual([]);
  return { status, calls: readFileSync(env.CALLS, 'utf8').trim().split('\n').join() };
}

test.each<[string, Record<string, string>, number, string]>([
  ['an absent Secret is created', {}, 0, 'get,create'],
  ['an existing Secret is left alone', { get: FOUND }, 0, 'get'],
  ['a failed lookup is not taken for an absent Secret', { get: 'exit 1' }, 1, 'get'],
  ['nothing is stored if openssl fails', { openssl: 'exit 1' }, 1, 'get'],
  ['losing a race to another run is no failure', { create: 'exit 1', getAgain: FOUND }, 0, 'get,create,get'],
  ['any other refusal is', { create: 'exit 1' }, 1, 'get,create,get'],
])('%s', (_, standIns, status, calls) => {
  expect(run(standIns)).toEqual({ status, calls });
});
