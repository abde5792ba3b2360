/** What the user's variables and annotations are laid over. */
import { nginxAnnotations } from '../../../kit';
import type { EnvVarSource } from '../../../kube/k8s';
import { DATABASE } from '../../seaweedfs';

export type Variables = Readonly<Record<string, string | EnvVarSource>>;

/** A map without the keys that `over` sets to null, and with its other entries. */
export function overlay<T>(
  base: Readonly<Record<string, T>>,
  over: Readonly<Record<string, T | null>>,
): Record<string, T> {
  return Object.fromEntries(
    Object.entries({ ...base, ...over }).filter((entry): entry is [string, T] => entry[1] !== null),
  );
}

export const COMMON_VARIABLES: Variables = {
  WEED_CLUSTER_DEFAULT: 'sw',
  WEED_CLUSTER_SW_MASTER: 'seaweedfs-master:9333',
  WEED_CLUSTER_SW_FILER: 'seaweedfs-filer-client:8888',
};

export const MASTER_VARIABLES: Variables = {
  WEED_MASTER_VOLUME_GROWTH_COPY_1: '7',
  WEED_MASTER_VOLUME_GROWTH_COPY_2: '6',
  WEED_MASTER_VOLUME_GROWTH_COPY_3: '3',
  WEED_MASTER_VOLUME_GROWTH_COPY_OTHER: '1',
};

const CREATE_TABLE = `CREATE TABLE IF NOT EXISTS "%s" (
  dirhash   BIGINT,
  name      VARCHAR(65535),
  directory VARCHAR(65535),
  meta      bytea,
  PRIMARY KEY (dirhash, name)
);
`;

/** The MySQL store is off, but dropping its variables would restart the filers of whoever switches. */
export const FILER_VARIABLES: Variables = {
  WEED_FILER_BUCKETS_FOLDER: '/buckets',
  WEED_FILER_OPTIONS_RECURSIVE_DELETE: 'false',
  WEED_LEVELDB2_ENABLED: 'false',
  WEED_MYSQL_CONNECTION_MAX_IDLE: '5',
  WEED_MYSQL_CONNECTION_MAX_LIFETIME_SECONDS: '600',
  WEED_MYSQL_CONNECTION_MAX_OPEN: '75',
  WEED_MYSQL_DATABASE: 'sw_database',
  WEED_MYSQL_ENABLED: 'false',
  WEED_MYSQL_HOSTNAME: 'mysql-db-host',
  WEED_MYSQL_INTERPOLATEPARAMS: 'true',
  WEED_MYSQL_PORT: '3306',
  WEED_POSTGRES2_CREATETABLE: CREATE_TABLE,
  WEED_POSTGRES2_ENABLED: 'true',
};

/** CloudNativePG makes it. */
export const DATABASE_SECRET = `${DATABASE}-app`;

const fromDatabase = (key: string): EnvVarSource => ({ secretKeyRef: { name: DATABASE_SECRET, key } });

export const FILER_SECRET_VARIABLES: Variables = {
  WEED_POSTGRES2_DATABASE: fromDatabase('dbname'),
  WEED_POSTGRES2_HOSTNAME: fromDatabase('host'),
  WEED_POSTGRES2_PASSWORD: fromDatabase('password'),
  WEED_POSTGRES2_USERNAME: fromDatabase('username'),
};

/** They let large objects stream through. */
export const INGRESS_ANNOTATIONS = nginxAnnotations({
  'backend-protocol': 'HTTPS',
  'client-body-timeout': '3600',
  'client-header-timeout': '120',
  'proxy-body-size': '0',
  'proxy-buffering': 'off',
  'proxy-read-timeout': '3600',
  'proxy-request-buffering': 'off',
  'proxy-send-timeout': '3600',
  'service-upstream': 'true',
});

export const INGRESS_SECRET = 'seaweedfs-s3-ingress-tls';
