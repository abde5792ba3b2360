/** The ConfigMaps that the chart looks up in the cluster. Input files hold them beside the values. */
import { isList, valueAt } from '../../../../kit';
import { SourceDocument, under, type Rows } from '../../../../kit/values';
import { objectsIn, type SourceObject } from '../../../../yaml/manifests';
import { SYSTEM_NAMESPACE } from '../../../system';

/** The key under which the data of the ConfigMap of an older release is read. */
export const LEGACY = `ConfigMap ${SYSTEM_NAMESPACE}/cozystack`;
const ROOT_CA = 'ConfigMap kube-system/kube-root-ca';
const OTHER = 'other ConfigMap';

export const LOOKUP_KEYS: Rows = {
  [LEGACY]: { ignored: 'the chart reads only the keys below' },
  ...under(LEGACY, '', {
    'root-host': { finishes: ['publishing.host'] },
    'api-server-endpoint': { finishes: ['cluster.apiServer'] },
    'ipv4-pod-cidr': { finishes: ['cluster.network.pods'] },
    'ipv4-pod-gateway': { finishes: ['network.gateway'] },
    'ipv4-svc-cidr': { finishes: ['cluster.network.services'] },
    'ipv4-join-cidr': { finishes: ['network.join'] },
  }),
  [ROOT_CA]: 'rootCa',
  [OTHER]: { unused: `the chart looks up only ${SYSTEM_NAMESPACE}/cozystack and kube-system/kube-root-ca.crt` },
};

/** Turns each ConfigMap among the documents into values under a key of its own. */
export function lookupsAsValues(documents: readonly SourceDocument[]): SourceDocument[] {
  return documents.flatMap((document) =>
    holdsObjects(document.value) ? objectsIn([document]).map(asValues) : document,
  );
}

function holdsObjects(value: unknown): boolean {
  return valueAt(value, ['kind']) === 'ConfigMap' || isList(valueAt(value, ['items']));
}

function asValues({ json, locate }: SourceObject): SourceDocument {
  const name = json.kind === 'ConfigMap' && `${json.metadata.namespace}/${json.metadata.name}`;
  if (name === `${SYSTEM_NAMESPACE}/cozystack`) {
    return new SourceDocument({ [LEGACY]: json.data }, (path) => locate(['data', ...path.slice(1)]));
  }
  if (name === 'kube-system/kube-root-ca.crt') {
    return new SourceDocument({ [ROOT_CA]: valueAt(json.data, ['ca.crt']) }, () => locate(['data', 'ca.crt']));
  }
  return new SourceDocument({ [OTHER]: json.metadata.name }, () => locate(['metadata', 'name']));
}
