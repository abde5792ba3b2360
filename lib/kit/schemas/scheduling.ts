import { nodeSelectorTerm } from './core';
import * as s from '../../kube/schema';
import { each, texts, words } from './fields';

const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';
const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';

const weighted = (field: string, term: s.Schema): s.Schema =>
  s.atomicList(s.object<string>({ [field]: term, weight: s.int32() }, { required: [field, 'weight'] }));

export function affinity(): s.Schema {
  const nodeTerm = nodeSelectorTerm(s.atomicList);
  const nodes = s.atomic(s.object({ nodeSelectorTerms: s.atomicList(nodeTerm) }, { required: ['nodeSelectorTerms'] }));
  const podTerm = s.object(
    {
      ...each(s.labelSelector(), 'labelSelector', 'namespaceSelector'),
      ...each(words(), 'matchLabelKeys', 'mismatchLabelKeys', 'namespaces'),
      topologyKey: s.string(),
    },
    { required: ['topologyKey'] },
  );
  const pods = s.object({ [PREFERRED]: weighted('podAffinityTerm', podTerm), [REQUIRED]: s.atomicList(podTerm) });
  return s.object({
    nodeAffinity: s.object({ [PREFERRED]: weighted('preference', nodeTerm), [REQUIRED]: nodes }),
    ...each(pods, 'podAffinity', 'podAntiAffinity'),
  });
}

export const topologySpreadConstraint = (): s.Schema =>
  s.object(
    {
      ...texts('nodeAffinityPolicy', 'nodeTaintsPolicy', 'topologyKey', 'whenUnsatisfiable'),
      ...each(s.int32(), 'maxSkew', 'minDomains'),
      labelSelector: s.labelSelector(),
      matchLabelKeys: words(),
    },
    { required: ['maxSkew', 'topologyKey', 'whenUnsatisfiable'] },
  );
