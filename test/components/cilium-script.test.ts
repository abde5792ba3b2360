import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { Cilium } from 'cdk8s-groundwork';
import { testCluster } from 'cdk8s-groundwork/testing';
import { readFiles, tempFolder } from '../support/cli';

const STAND_INS = `
iptables-save() { cat "$STAGE/saved"; return "$SAVE_STATUS"; }
iptables-restore() { cat >"$STAGE/restored"; return "$RESTORE_STATUS"; }
`;

/** Runs the agent's postStart hook as the kubelet would. */
function runHook(rules: string[], { save = 0, restore = 0 } = {}) {
  const [agent] = new Cilium(testCluster(), 'cilium').agent.toJson().spec!.template.spec!.containers;
  const [shell, ...args] = agent.lifecycle!.postStart!.exec!.command!;
  const stage = tempFolder({ 'stand-ins.sh': STAND_INS, saved: `${rules.join('\n')}\n` });
  const { status, stdout } = spawnSync(shell, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    env: {
      PATH: process.env.PATH,
      BASH_ENV: join(stage, 'stand-ins.sh'),
      STAGE: stage,
      SAVE_STATUS: String(save),
      RESTORE_STATUS: String(restore),
    },
  });
  return { status, stdout, restored: readFiles(stage).restored?.trimEnd().split('\n') };
}

const OTHERS = [
  '*nat',
  ':KUBE-SERVICES - [0:0]',
  '-A POSTROUTING -m comment --comment "AWS SNAT CHAIN" -j AWS-SNAT',
  'COMMIT',
];
const withRule = (rule: string) => OTHERS.toSpliced(2, 0, rule);

test.each([':AWS-SNAT-CHAIN-0 - [0:0]', '-A PREROUTING -j AWS-CONNMARK-CHAIN-0'])(
  'restores all rules but %s',
  (rule) => {
    expect(runHook(withRule(rule))).toEqual({
      status: 0,
      stdout: expect.stringContaining('Removing'),
      restored: OTHERS,
    });
  },
);

test('touches nothing where no rule matches, as on a second run', () => {
  expect(runHook(OTHERS)).toEqual({ status: 0, stdout: '', restored: undefined });
});

test('never restores a listing that broke off', () => {
  expect(runHook(withRule(':AWS-SNAT-CHAIN-0 - [0:0]'), { save: 1 })).toMatchObject({ status: 0, restored: undefined });
});

test('fails when the restore fails', () => {
  expect(runHook(withRule(':AWS-SNAT-CHAIN-0 - [0:0]'), { restore: 4 }).status).toBe(4);
});
