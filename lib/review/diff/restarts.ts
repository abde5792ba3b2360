import { valueAt } from '../../kube/json';
import { describeObject, podTemplatePath } from '../../kube/object';
import type { Comparison } from './comparison';
import { podPart, reportField, type FieldReport } from './describe';
import { startsWith } from './fields';

/** A workload whose pods get replaced. */
export interface Restart {
  readonly object: string;
  /** The parts of the pod that change: `image`, `env`, `volumes`. */
  readonly parts: readonly string[];
  /** The changes, with paths from the pod template. */
  readonly fields: readonly FieldReport[];
  /** Whether pods stay as they are until someone deletes them, or resumes the rollout. */
  readonly waits: boolean;
}

/** The kinds whose template only affects later pods. The others roll theirs when it changes. */
const LEAVES_PODS = /Job$|^Replica|^Pod/;

export function restarts({ changed, redactor }: Comparison): Restart[] {
  return changed.flatMap(({ after, fields }) => {
    const template = podTemplatePath(after);
    if (!template || LEAVES_PODS.test(after.kind)) return [];
    const inTemplate = fields
      .filter(({ path }) => startsWith(path, template))
      .map((field) => ({ ...field, path: field.path.slice(template.length) }));
    if (inTemplate.length === 0) return [];
    return {
      object: describeObject(after),
      parts: [...new Set(inTemplate.map(({ path }) => podPart(path)))],
      fields: inTemplate.map((field) => reportField(field, redactor)),
      waits:
        valueAt(after, ['spec', 'updateStrategy', 'type']) === 'OnDelete' ||
        valueAt(after, ['spec', 'paused']) === true,
    };
  });
}
