import { entriesAt, listAt, textAt } from '../../../kube/fields';
import { compareText, isMap, valueAt } from '../../../kube/json';
import { typeOf, type KubeObject } from '../../../kube/object';
import type { Comparison } from '../comparison';
import { abridge } from '../lists';
import { protectionIn } from '../protection';
import type { Finding, Risk } from './risk';

const APPLICATION_SET = 'argoproj.io/ApplicationSet';
/** Fields of a generator that do not decide which Applications it makes. */
const IDLE = /^(template|values|requeueAfterSeconds|revision|pathParamPrefix)$/;

/** One thing that makes a generator give Applications, or hold them back. */
interface Choice {
  readonly text: string;
  readonly excludes?: boolean;
  /** It stands for exactly one Application. */
  readonly isElement?: boolean;
}

export const lostApplications: Risk = {
  id: 'application-set',
  needsPruning: true,
  title: 'Applications that an ApplicationSet deletes',
  advice: ['To keep their objects, deliver spec.syncPolicy.preserveResourcesOnDeletion: true in an earlier commit.'],
  find(comparison) {
    const protection = protectionIn(comparison);
    const gone = comparison.removed.filter((object) => typeOf(object) === APPLICATION_SET && !protection(object));
    return [
      ...gone.map((object): Finding => [object, `deleting it deletes all its Applications${objectsOf(object)}`]),
      ...comparison.changed
        .filter(({ after }) => typeOf(after) === APPLICATION_SET && deletesApplications(after))
        .flatMap(({ before, after }) =>
          lossesOf(before, after, comparison).map((loss): Finding => [after, loss + objectsOf(before)]),
        ),
    ];
  },
};

function deletesApplications({ spec }: KubeObject): boolean {
  return !['create-only', 'create-update'].includes(textAt(spec, 'syncPolicy', 'applicationsSync') ?? '');
}

function objectsOf({ spec }: KubeObject): string {
  const stay = valueAt(spec, ['syncPolicy', 'preserveResourcesOnDeletion']) === true;
  return stay ? '; their objects keep running' : ', and their objects';
}

function lossesOf(before: KubeObject, after: KubeObject, { redactor }: Comparison): string[] {
  const [pattern, newPattern] = [namePattern(before), namePattern(after)];
  if (pattern.replaceAll(' ', '') !== newPattern.replaceAll(' ', '')) {
    return ["the template's name changes, which may delete all its Applications"];
  }
  const choicesOf = ({ spec }: KubeObject): Choice[] =>
    listAt(spec, 'generators').flatMap((one) => choicesIn(one, pattern));
  const beyond = (choices: readonly Choice[], others: readonly Choice[]): Choice[] => {
    const texts = new Set(others.map(({ text }) => text));
    return choices.filter(({ text }) => !texts.has(text));
  };
  const [old, current] = [choicesOf(before), choicesOf(after)];
  const lost = [
    ...beyond(old, current).filter(({ excludes }) => !excludes),
    ...beyond(current, old).filter(({ excludes }) => excludes),
  ];
  const elements = lost.filter(({ isElement }) => isElement).map(({ text }) => redactor.text(text));
  return [
    ...(elements.length > 0 ? [`loses ${abridge(elements, 8)}, which deletes those Applications`] : []),
    ...(lost.length > elements.length
      ? ['a generator may select less than before, which deletes those Applications']
      : []),
  ];
}

function namePattern({ spec }: KubeObject): string {
  return textAt(spec, 'template', 'metadata', 'name') ?? '';
}

function choicesIn(generator: unknown, pattern: string): Choice[] {
  return entriesAt(generator).flatMap(([type, settings]): Choice[] => {
    const inner = listAt(settings, 'generators');
    // In a merge, the later generators only change the parameters of what the first gives.
    if (inner.length > 0)
      return inner.slice(0, type === 'merge' ? 1 : undefined).flatMap((one) => choicesIn(one, pattern));
    if (type === 'selector') return [{ text: JSON.stringify(settings), excludes: true }];
    const elements = listAt(settings, 'elements').map((element) => elementChoice(element, pattern));
    const paths = [...listAt(settings, 'directories'), ...listAt(settings, 'files')].map((entry) => ({
      text: `${textAt(entry, 'path')} ${valueAt(entry, ['exclude']) === true}`,
      excludes: valueAt(entry, ['exclude']) === true,
    }));
    const rest = entriesAt(settings).filter(
      ([key]) => !IDLE.test(key) && !['elements', 'directories', 'files'].includes(key),
    );
    const isAllSaid = type === 'list' && rest.length === 0;
    return [...elements, ...paths, ...(isAllSaid ? [] : [{ text: JSON.stringify([type, sorted(rest)]) }])];
  });
}

/** An element is known by the parameters that the Application's name is made of. */
function elementChoice(element: unknown, pattern: string): Choice {
  const words = new Set(pattern.match(/\{\{.*?\}\}/g)?.flatMap((action) => action.split(/[^\w-]+/)));
  const named = sorted(entriesAt(element).filter(([key]) => words.has(key)));
  if (named.length === 0) return { text: 'an element that names no Application' };
  const text = named.map(([key, value]) => `${key}=${isMap(value) ? JSON.stringify(value) : String(value)}`).join(' ');
  return { text, isElement: true };
}

function sorted(entries: readonly [string, unknown][]): [string, unknown][] {
  return entries.toSorted(([a], [b]) => compareText(a, b));
}
