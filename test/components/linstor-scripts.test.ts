import { hasJq, runRounds, type Answer } from './linstor-stand-ins';

const withJq = hasJq ? describe : describe.skip;
const [CONTROLLER, SATELLITE, LOGGER] = ['controller', 'satellite', 'drbd-logger'].map((name) => `plunger-${name}.sh`);
const SNAPSHOTS = 'linstor --machine-readable snapshot list';
const LOOPS = '/usr/sbin/losetup --json';
const STATUS = 'drbdsetup status --json';

withJq.each([CONTROLLER, SATELLITE, LOGGER])('%s', (script) => {
  test.each(['SIGINT', 'SIGQUIT', 'SIGTERM'] as const)('exits with 0 on %s while it sleeps', async (signal) => {
    const { status, stdout, actions } = await runRounds(script, [{}], { signal });
    expect([status, actions]).toEqual([0, []]);
    expect(stdout).toMatch(/^Started/);
  });
});

withJq('the controller plunger', () => {
  const snapshot = (name: string, flags?: string[]) => ({ resource_name: 'pvc-1', name, flags });

  test('prints itself, and sleeps before it looks', async () => {
    const { stdout, calls } = await runRounds(CONTROLLER, [{}]);
    expect(stdout).toContain('#!/bin/bash');
    expect(calls).toEqual(['sleep 30', SNAPSHOTS, 'sleep 30']);
  });

  test('deletes the snapshots that are flagged for it, and no near miss', async () => {
    const prints = [
      [snapshot('a', ['SUCCESSFUL', 'DELETE']), snapshot('kept', ['SUCCESSFUL']), snapshot('DELETE', [])],
      [snapshot('no-flags'), snapshot('lower', ['delete']), snapshot('failed', ['FAILED_DEPLOYMENT'])],
      [{ ...snapshot('inner'), snapshots: [{ flags: ['DELETE'] }] }, snapshot('b', ['DRBD_DELETE'])],
    ];
    const { actions, stdout } = await runRounds(CONTROLLER, [{ [SNAPSHOTS]: { prints } }]);
    expect(actions).toEqual(['linstor snapshot delete pvc-1 a', 'linstor snapshot delete pvc-1 b']);
    expect(stdout).toContain('Deleting snapshot a of pvc-1');
  });

  test('acts on no listing that failed or broke off', async () => {
    const prints = JSON.stringify([[snapshot('a', ['DELETE'])]]);
    const rounds = [{ prints, fails: true }, { prints: `${prints}[[{` }, { prints: 'Error' }, { prints: [[]] }];
    const { actions, status } = await runRounds(
      CONTROLLER,
      rounds.map((answer) => ({ [SNAPSHOTS]: answer })),
    );
    expect([actions, status]).toEqual([[], 0]);
  });

  test('goes on after failed deletions', async () => {
    const deletions = ['linstor snapshot delete pvc-1 a', 'linstor snapshot delete pvc-1 b'];
    const round = {
      [SNAPSHOTS]: { prints: [[snapshot('a', ['DELETE']), snapshot('b', ['DELETE'])]] },
      ...Object.fromEntries(deletions.map((call) => [call, { fails: true }])),
    };
    expect((await runRounds(CONTROLLER, [round, round])).actions).toEqual([...deletions, ...deletions]);
  });
});

withJq('the satellite plunger', () => {
  test('sleeps first, then takes its three steps in order', async () => {
    const { calls } = await runRounds(SATELLITE, [{}], { env: { INTERVAL_SEC: '7' } });
    expect(calls).toEqual(['sleep 7', LOOPS, 'drbdadm status', STATUS, 'sleep 7']);
  });

  test('detaches only loop devices that are backed by the bare root', async () => {
    const files = ['/', '/data (deleted)', '/var/lib/disk.img', '//', '/ (deleted) ', '/ ', '', null, '/ (deleted)'];
    const loopdevices = files.map((file, index) => ({ name: `/dev/loop${index}`, 'back-file': file }));
    const detach = (index: number) => `/usr/sbin/losetup --detach /dev/loop${index}`;
    const { actions, stdout } = await runRounds(SATELLITE, [
      { [LOOPS]: { prints: { loopdevices } }, [detach(0)]: { fails: true } },
      { [LOOPS]: { prints: { loopdevices }, fails: true } },
    ]);
    expect(actions).toEqual([detach(0), detach(8)]);
    expect(stdout).toContain(`Failed: ${detach(0)}`);
  });

  test('recreates only Secondaries of claims that are forced to fail, even if taking one down fails', async () => {
    const prints = [
      'pvc-a role:Secondary suspended:no force-io-failures:yes',
      'pvc-primary role:Primary force-io-failures:yes',
      '  node-2 role:Secondary',
      'pvc-healthy role:Secondary force-io-failures:no',
      'pvc-split role:Secondary',
      '  force-io-failures:yes',
      'database role:Secondary force-io-failures:yes',
      'pvc-b role:Secondary force-io-failures:yes',
    ].join('\n');
    const { actions } = await runRounds(SATELLITE, [
      { 'drbdadm status': { prints }, 'drbdadm down pvc-a': { fails: true } },
    ]);
    expect(actions).toEqual(['drbdadm down pvc-a', 'drbdadm up pvc-a', 'drbdadm down pvc-b', 'drbdadm up pvc-b']);
  });

  const STALLED = {
    disk: 'Inconsistent',
    state: 'SyncTarget',
    percent: 41.5 as number | undefined,
    suspended: 'dependency',
    peer: 'node-2',
    name: 'pvc-a',
  };
  function resource(change: Partial<typeof STALLED> = {}) {
    const { disk, state, percent, suspended, peer, name } = { ...STALLED, ...change };
    return {
      name,
      devices: [{ 'disk-state': 'UpToDate' }, { 'disk-state': disk }],
      connections: [
        {
          name: 'waiting',
          peer_devices: [{ 'replication-state': 'PausedSyncT', 'percent-in-sync': 3, 'resync-suspended': suspended }],
        },
        {
          name: peer,
          peer_devices: [{ 'replication-state': state, 'percent-in-sync': percent, 'resync-suspended': 'no' }],
        },
      ],
    };
  }
  const seen = (...resources: object[]): Record<string, Answer> => ({ [STATUS]: { prints: resources } });
  const stalled = seen(resource());
  const BREAK = ['drbdadm disconnect pvc-a:node-2', 'drbdadm connect pvc-a'];
  const actionsOf = async (rounds: Record<string, Answer>[], STALL_ITERS = '3') =>
    (await runRounds(SATELLITE, rounds, { env: { STALL_ITERS } })).actions;

  test('breaks a resync in the fourth round that it stands still, and then counts anew', async () => {
    const { calls, actions } = await runRounds(SATELLITE, Array(8).fill(stalled));
    const roundOf = (index: number) => calls.slice(0, index).filter((call) => call.startsWith('sleep')).length;
    expect(actions).toEqual([...BREAK, ...BREAK]);
    expect(calls.flatMap((call, index) => (call === BREAK[0] ? roundOf(index) : []))).toEqual([4, 8]);
  });

  test('leaves alone a resync that lacks any one condition', async () => {
    const misses = [
      { disk: 'Outdated' },
      { state: 'SyncSource' },
      { percent: undefined },
      { suspended: 'user' },
      { suspended: 'peer,dependency' },
    ];
    const others = misses.map((miss, index) => resource({ ...miss, name: `pvc-${index}` }));
    expect(await actionsOf([seen(...others, resource({ percent: 0 }))], '1')).toEqual(BREAK);
  });

  test('disconnects only the first source', async () => {
    const two = resource();
    two.connections.push(resource({ peer: 'node-3' }).connections[1]);
    expect(await actionsOf([seen(two)], '1')).toEqual(BREAK);
  });

  test.each([
    ['progress', seen(resource({ percent: 41.51 }))],
    ['another peer', seen(resource({ peer: 'node-3' }))],
    ['a round in which it is no candidate', seen()],
  ])('starts the count again after %s', async (_, between) => {
    expect(await actionsOf([stalled, stalled, between, stalled, stalled])).toEqual([]);
  });

  test.each([[{}], [{ prints: '\n' }], [{ prints: '[{' }], [{ prints: [], fails: true }]])(
    'keeps the count over the status %j',
    async (answer) => {
      const rounds = [stalled, stalled, { [STATUS]: answer }];
      expect(await actionsOf(rounds)).toEqual([]);
      expect(await actionsOf([...rounds, stalled])).toEqual(BREAK);
    },
  );

  test('counts each resource by itself', async () => {
    const both = seen(resource({ name: 'pvc-b' }), resource());
    expect(await actionsOf([stalled, both, both])).toEqual(BREAK);
  });

  test('does not connect after a failed disconnect, and still counts anew', async () => {
    const failing = { ...stalled, [BREAK[0]]: { fails: true } };
    expect(await actionsOf([stalled, failing, stalled], '2')).toEqual([BREAK[0]]);
  });

  test('keeps its counts in the state file, and ignores lines that it cannot read', async () => {
    const { state } = await runRounds(SATELLITE, [stalled, stalled, stalled]);
    const resumed = await runRounds(SATELLITE, [stalled], { files: { state: `junk\n\n9\n${state}` } });
    expect([resumed.actions, resumed.stderr]).toEqual([BREAK, '']);
  });

  test.each(['four', '0'])('does not start with STALL_ITERS=%s', async (STALL_ITERS) => {
    const { status, calls, stderr } = await runRounds(SATELLITE, [stalled], { env: { STALL_ITERS } });
    expect([status, calls]).toEqual([2, []]);
    expect(stderr).toContain('STALL_ITERS');
  });
});

withJq('the DRBD logger', () => {
  const peer = (state = 'Established') => ({ 'replication-state': state });
  const connection = (change = {}) => ({
    'connection-state': 'Connected',
    congested: false,
    peer_devices: [peer()],
    ...change,
  });
  const resource = (name: string, change = {}) => ({
    name,
    suspended: false,
    'force-io-failures': false,
    devices: ['UpToDate', 'Consistent', 'Diskless'].map((state) => ({ 'disk-state': state })),
    connections: [connection()],
    ...change,
  });
  const healthy = [resource('healthy'), resource('alone', { connections: [] })];

  test('prints each unhealthy resource once and in full, and only reads', async () => {
    const unhealthy = [
      { suspended: true },
      { 'force-io-failures': true },
      { devices: [{ 'disk-state': 'Outdated' }, { 'disk-state': 'Failed' }] },
      { connections: [connection(), connection({ 'connection-state': 'StandAlone' })] },
      { connections: [connection({ congested: true })], suspended: true },
      { connections: [connection({ congested: true })] },
      { connections: [connection({ peer_devices: [peer(), peer('SyncTarget')] })] },
    ].map((change, index) => resource(`pvc-${index}`, change));
    const { stdout, calls } = await runRounds(LOGGER, [{ [STATUS]: { prints: [...healthy, ...unhealthy] } }]);
    expect(JSON.parse(stdout.split('Unhealthy DRBD resources:')[1])).toEqual(unhealthy);
    expect(calls).toEqual([STATUS, 'sleep 30', STATUS, 'sleep 30']);
  });

  test('is silent about healthy resources, and outlives a status that it cannot read', async () => {
    const { stdout, stderr, status } = await runRounds(LOGGER, [
      { [STATUS]: { fails: true } },
      { [STATUS]: { prints: healthy } },
    ]);
    expect([status, stdout.trim().split('\n').length]).toEqual([0, 1]);
    expect(stderr).toBe('Cannot read the status of DRBD\n');
  });
});
