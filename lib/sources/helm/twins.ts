/** Objects that Helm makes more than once in one install or upgrade, as a hook and again. A folder can hold one. */
import { isDeepStrictEqual } from 'node:util';
import { GroundworkError } from '../../kube/errors';
import { runs } from '../../kube/hooks';
import { append } from '../../kube/multimap';
import { describeObject, identityOf, type KubeObject } from '../../kube/object';
import { isTemporary } from './hook-objects';
import type { RenderedObject } from './rendering';
import { needsOf } from './setup';

/** What Helm makes, each list in its order. */
export interface Timeline {
  readonly before: readonly RenderedObject[];
  readonly ordinary: readonly RenderedObject[];
  readonly after: readonly RenderedObject[];
}

interface Turn {
  readonly part: keyof Timeline;
  readonly object: RenderedObject;
}

/** Keeps of each object what Helm would leave: the last. Jobs and Pods run each time, and so all stay. */
export function settleTwins(timeline: Timeline, where: string): Timeline {
  const turns = (['before', 'ordinary', 'after'] as const).flatMap((part) =>
    timeline[part].map((object): Turn => ({ part, object })),
  );
  const twins = new Map<string, Turn[]>();
  for (const turn of turns) if (!runs(turn.object.json)) append(twins, identityOf(turn.object.json), turn);

  const dropped = new Set<Turn>();
  for (const own of twins.values()) {
    // Two ordinary objects of one name are a mistake, which is reported where they are added.
    if (own.length < 2 || own.every(({ part }) => part === 'ordinary')) continue;
    const kept = survivorOf(own, timeline, where);
    for (const turn of own) if (turn !== kept) dropped.add(turn);
  }
  const objectsOf = (part: keyof Timeline): RenderedObject[] =>
    turns.filter((turn) => turn.part === part && !dropped.has(turn)).map(({ object }) => object);
  return { before: objectsOf('before'), ordinary: objectsOf('ordinary'), after: objectsOf('after') };
}

function survivorOf(turns: readonly Turn[], { before }: Timeline, where: string): Turn | undefined {
  const last = turns.at(-1);
  if (!last || last.part === 'ordinary') return last;
  const { json } = last.object;
  const refuse = (why: string): never => {
    const line = `omit: [{ kind: '${json.kind}', name: '${json.metadata.name}' }]`;
    const message = `${describeObject(json)} ${why}, which files cannot say. Turn one of them off in the chart's values, or leave both out with ${line} and add the one that you need.`;
    throw new GroundworkError({ where, message });
  };
  const ordinary = turns.find(({ part }) => part === 'ordinary');
  if (ordinary && isTemporary(json)) refuse('is made with the release, then replaced by a hook that Helm deletes');

  const isFinal = ({ object }: Turn): boolean => isDeepStrictEqual(contentOf(object.json), contentOf(json));
  if (ordinary && isFinal(ordinary)) return ordinary;
  // From its last change on, it may as well stay.
  const kept = turns[turns.findLastIndex((turn) => !isFinal(turn)) + 1];
  const isNeededEarly = before.some((hook) => needsOf(hook.json, [last.object]).length > 0);
  if (isNeededEarly && kept?.part === 'after') refuse('is needed by a hook before the release, and replaced after it');
  return kept;
}

function contentOf({ metadata, ...content }: KubeObject): object {
  const annotations = Object.entries(metadata.annotations ?? {}).filter(([key]) => !key.startsWith('helm.sh/hook'));
  return { ...content, labels: metadata.labels, annotations: Object.fromEntries(annotations) };
}
