import { valueAt } from '../../kube/json';
import { describeObject, podTemplatePath, type KubeObject } from '../../kube/object';
import type { Changed, Comparison } from './comparison';
import { podPart, reportField, type FieldReport } from './describe';
import { startsWith, type FieldChange } from './fields';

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

/** Whether a workload replaces its pods when its template changes. */
export function rollsPods(object: KubeObject): boolean {
  return podTemplatePath(object) !== undefined && !LEAVES_PODS.test(object.kind);
}

/** The changes to a pod template, with paths from there. */
export function templateChanges({ after, fields }: Changed): FieldChange[] {
  const template = podTemplatePath(after);
  if (!template) return [];
  return fields
    .filter(({ path }) => startsWith(path, template))
    .map((field) => ({ ...field, path: field.path.slice(template.length) }));
}

export function restarts({ changed, redactor }: Comparison): Restart[] {
  return changed.flatMap((pair) => {
    const { after } = pair;
    const inTemplate = rollsPods(after) ? templateChanges(pair) : [];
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
