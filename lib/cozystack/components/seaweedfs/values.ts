import { isMap, valuesReader } from '../../../kit';
import { orDefault, same, under } from '../../../kit/values';
import { RATIO_KEYS, readApplication, tenantKeys } from '../../application-values';
import { SIZING_KEYS } from '../../presets';
import { seaweedFsProps, type SeaweedFsProps } from './props';
import { SeaweedFs } from './seaweedfs';

const PODS = { ...same('replicas'), ...SIZING_KEYS };
const CLAIMS = same('size', 'storageClass');

function zones(value: unknown): unknown {
  if (!isMap(value)) return value;
  const read = (zone: unknown): unknown => (isMap(zone) ? { ...zone, replicas: orDefault(zone.replicas) } : zone);
  return Object.fromEntries(Object.entries(value).map(([name, zone]) => [name, read(zone)]));
}

/** Reads the values of Cozystack's tenant module `seaweedfs`. */
export const readSeaweedFsValues = valuesReader<SeaweedFsProps>({
  name: 'seaweedfs',
  construct: SeaweedFs,
  props: seaweedFsProps,
  keys: {
    ...same('host', 'topology', 'replicationFactor', 'deployed.topology'),
    ...under('db', 'database', { ...PODS, ...CLAIMS }),
    ...under('master', 'master', PODS),
    ...under('filer', 'filer', { ...PODS, ...same('grpcHost', 'grpcPort'), whitelist: 'allowFrom' }),
    ...under('volume', 'volume', { ...PODS, ...CLAIMS, zones: { to: 'zones', read: zones } }),
    ...under('s3', 's3', PODS),
    ...tenantKeys('host', 'ingress'),
    ...RATIO_KEYS,
  },
  finish: readApplication,
});
