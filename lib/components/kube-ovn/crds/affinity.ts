import { schema as s } from '../../../kit';
import type { Dialect } from './dialect';
import * as f from './shared';

/** A pod's affinity. The hand-written CRD has only some of its fields, and marks nothing as atomic. */
export function affinity(d: Dialect): s.Schema {
  const list = d.isGenerated ? s.atomicList : s.array;
  const whole = (schema: s.Schema): s.Schema => (d.isGenerated ? s.atomic(schema) : schema);
  const weight = s.int32(d.between(1, 100));
  const preferred = (name: string, term: s.Schema): s.Schema =>
    list(s.object({ [name]: term, weight }, { required: [name, 'weight'] }));
  const texts = list(s.string());
  const requirements = list(f.requirement(s.string(), texts));
  const nodeTerm = whole(s.object({ matchExpressions: requirements, matchFields: requirements }));
  const podTerm = s.object(
    {
      labelSelector: d.selector(f.keyedSelector()),
      namespaces: texts,
      topologyKey: s.string(),
      ...d.added({ matchLabelKeys: texts, mismatchLabelKeys: texts, namespaceSelector: s.labelSelector() }),
    },
    { required: ['topologyKey'] },
  );
  const pods = s.object({
    preferredDuringSchedulingIgnoredDuringExecution: preferred('podAffinityTerm', podTerm),
    requiredDuringSchedulingIgnoredDuringExecution: list(podTerm),
  });
  return s.object({
    nodeAffinity: s.object({
      preferredDuringSchedulingIgnoredDuringExecution: preferred('preference', nodeTerm),
      requiredDuringSchedulingIgnoredDuringExecution: whole(
        s.object({ nodeSelectorTerms: list(nodeTerm) }, { required: ['nodeSelectorTerms'] }),
      ),
    }),
    podAffinity: pods,
    podAntiAffinity: pods,
  });
}
