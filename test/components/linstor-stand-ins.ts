import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../support/cli';

export const hasJq = spawnSync('jq', ['--version']).status === 0;

/** What a command prints, as text or JSON; `fails` makes it exit with 1 afterwards. */
export type Answer = { prints?: unknown; fails?: boolean };

/**
 * Bash functions shadow the real commands, even one that is called by its path. Each records its call, and answers
 * with the files named after the round and the call.
 */
const STAND_INS = String.raw`
answer() {
  local call="$*" round
  echo "$call" >>"$STAGE/calls"
  round=$(grep -c '^sleep' "$STAGE/calls")
  call=$(tr -c 'A-Za-z0-9' _ <<<"$call")
  [[ ! -e $STAGE/$round.$call.out ]] || cat "$STAGE/$round.$call.out"
  [[ ! -e $STAGE/$round.$call.fails ]]
}
function /usr/sbin/losetup { answer /usr/sbin/losetup "$@"; }
losetup() { answer losetup "$@"; }
linstor() { answer linstor "$@"; }
drbdadm() { answer drbdadm "$@"; }
drbdsetup() { answer drbdsetup "$@"; }
sleep() {
  answer sleep "$@"
  (($(grep -c '^sleep' "$STAGE/calls") > LAST_ROUND)) || return 0
  echo 'asleep for good'
  exec sleep 1000
}
`;

interface Options {
  env?: Record<string, string>;
  files?: Record<string, string>;
  signal?: NodeJS.Signals;
}

/** Runs a script until it has slept once more than there are rounds, then signals it. A round starts at a sleep. */
export async function runRounds(script: string, rounds: Record<string, Answer>[], options: Options = {}) {
  const files: Record<string, string> = { 'stand-ins.sh': STAND_INS, calls: '', ...options.files };
  rounds.forEach((answers, index) => {
    for (const [call, { prints, fails }] of Object.entries(answers)) {
      const name = `${index + 1}.${`${call}\n`.replace(/[^A-Za-z0-9]/g, '_')}`;
      if (prints !== undefined) files[`${name}.out`] = typeof prints === 'string' ? prints : JSON.stringify(prints);
      if (fails) files[`${name}.fails`] = '';
    }
  });
  const stage = tempFolder(files);
  const stateFile = join(stage, 'state');
  const child = spawn('bash', [join(__dirname, '../../lib/components/linstor', script)], {
    stdio: ['ignore', 'pipe', 'pipe'],
    env: {
      PATH: process.env.PATH,
      BASH_ENV: join(stage, 'stand-ins.sh'),
      STAGE: stage,
      LAST_ROUND: String(rounds.length),
      STATE_FILE: stateFile,
      ...options.env,
    },
  });
  let [stdout, stderr] = ['', ''];
  child.stderr.on('data', (chunk) => (stderr += chunk));
  child.stdout.on('data', (chunk) => {
    stdout += chunk;
    if (stdout.endsWith('asleep for good\n')) child.kill(options.signal ?? 'SIGTERM');
  });
  // The pipes close only once the sleep has ended too.
  const status = await new Promise((resolve) => child.on('close', resolve));
  const calls = readFileSync(join(stage, 'calls'), 'utf8').split('\n').filter(Boolean);
  return {
    status,
    stdout: stdout.replace('asleep for good\n', ''),
    stderr,
    calls,
    /** The calls that change something. */
    actions: calls.filter((call) => !/^sleep|(status|list|--json)$/.test(call)),
    state: existsSync(stateFile) ? readFileSync(stateFile, 'utf8') : undefined,
  };
}
