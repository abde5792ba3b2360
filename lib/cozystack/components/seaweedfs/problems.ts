import { when, type SettingProblem } from '../../../kit';
import type { SeaweedFsConfig } from './props';

/** SeaweedFS keeps a placement in one byte, so "300" does not fit. */
const MAX_ZONE_COPIES = 3;

export function problemsIn(config: SeaweedFsConfig): SettingProblem[] {
  return [...lostVolumes(config), ...unplaceable(config)];
}

function lostVolumes({ topology, deployed, volume }: SeaweedFsConfig): SettingProblem[] {
  const dropped = deployed.zones.filter((zone) => topology !== 'MultiZone' || !Object.hasOwn(volume.zones, zone));
  return [
    ...when(deployed.topology && deployed.topology !== topology, {
      setting: 'topology',
      message: `is ${topology}, but ${deployed.topology} is deployed, and the change would drop the volume servers that hold the data. Keep ${deployed.topology}, or copy the data to a new store.`,
    }),
    ...when(dropped.length > 0, {
      setting: 'volume.zones',
      message: `would drop the volume servers of ${dropped.join(', ')} with their data. Move the volumes first, then take the zone off deployed.zones.`,
    }),
  ];
}

function unplaceable({ topology, replicationFactor: copies, volume, filer }: SeaweedFsConfig): SettingProblem[] {
  const tooMany = (limit: number, reason: string): SettingProblem[] =>
    when(copies > limit, { setting: 'replicationFactor', message: `is ${copies}, but ${reason}.` });
  const zones = Object.keys(volume.zones).length;
  if (topology === 'Client') {
    return when(!filer.grpcHost, {
      setting: 'filer.grpcHost',
      message: "is missing. A client needs the remote filer's host name.",
    });
  }
  if (topology === 'Simple') {
    return tooMany(
      volume.replicas,
      `each copy needs a server of its own, and volume.replicas is ${volume.replicas}. Lower the one or raise the other`,
    );
  }
  if (zones === 0) return [{ setting: 'volume.zones', message: 'is empty. MultiZone needs at least one zone.' }];
  return [
    ...tooMany(zones, `each copy needs a zone of its own, and volume.zones has ${zones}. Lower it, or add zones`),
    ...tooMany(MAX_ZONE_COPIES, `SeaweedFS can place copies in at most ${MAX_ZONE_COPIES} zones. Lower it`),
  ];
}

export function warningsFor({ topology, volume, filer, database }: SeaweedFsConfig): SettingProblem[] {
  const hasServers = topology !== 'Client';
  return [
    ...when(topology !== 'MultiZone' && Object.keys(volume.zones).length > 0, {
      setting: 'volume.zones',
      message: `has no effect under the topology ${topology}. Remove it.`,
    }),
    ...when(hasServers && filer.grpcHost && filer.allowFrom.length === 0, {
      setting: 'filer.allowFrom',
      message: `is empty, so nobody can reach the filers at ${filer.grpcHost}. List the clients' addresses.`,
    }),
    ...when(
      hasServers &&
        (database.preset !== 'small' || database.resources?.limits?.memory || database.resources?.limits?.cpu),
      {
        setting: database.preset === 'small' ? 'database.resources.limits' : 'database.preset',
        message: "has no effect: the database's resources are fixed, as in the chart.",
      },
    ),
  ];
}
