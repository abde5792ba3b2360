import { listAt, textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import { typeOf } from '../../../kube/object';
import { contextOf, OUTSIDE } from '../../../kube/secrets';
import { flagName, joinFlags } from '../arguments';
import type { Changed } from '../comparison';
import { pairContainers } from '../containers';
import { showValue } from '../describe';
import { formatPath, isText, sameJson } from '../fields';
import { isHelmRelease } from '../../../kube/helm-release';
import { groupBy } from '../../../kube/multimap';
import { surplus } from '../lists';
import type { Redactor } from '../redact';
import type { Finding, Risk } from './risk';

/** A setting that vanishes raises no error: the program just falls back to its default. */
export const vanishedSettings: Risk = {
  id: 'vanished-setting',
  title: 'Flags, variables and settings that vanish',
  find: ({ changed, redactor }) =>
    changed.flatMap((pair) =>
      [...inContainers(pair, redactor), ...inData(pair)].map((message): Finding => [pair.after, message]),
    ),
};

function inContainers({ before, after }: Changed, redactor: Redactor): string[] {
  return pairContainers(before, after).flatMap(([name, old, current]) => {
    if (current === undefined) return `container ${name}`;
    return [
      ...lostFlags(old, current, redactor),
      ...lostVariables(old, current),
      ...surplus(sourcesOf(old), sourcesOf(current)).map((source) => `the variables of ${source}`),
    ].map((setting) => `${setting} in container ${name}`);
  });
}

/** A flag with a new value has not vanished, but one that is repeated fewer times has. */
function lostFlags(before: unknown, after: unknown, redactor: Redactor): string[] {
  const [old, current] = [flagsOf(before, redactor), flagsOf(after, redactor)];
  return [...old].flatMap(([name, flags]) => {
    const left = current.get(name) ?? [];
    return left.length < flags.length ? surplus(flags, left).map((flag) => `flag ${showValue(flag)}`) : [];
  });
}

/** A container's flags by name and redacted, with the long ones of a shell script. */
function flagsOf(container: unknown, redactor: Redactor): Map<string, string[]> {
  const words = [...listAt(container, 'command'), ...listAt(container, 'args')].filter(isText);
  const flags = joinFlags(words).flatMap((word, index, line) => {
    if (flagName(word)) return redactor.text(word, contextOf(line, index, OUTSIDE));
    // Redacting a script may hide the rest of a line, with flags in it. Their names are safe to tell.
    const safe = new Set(flagsInScript(redactor.text(word)));
    return flagsInScript(word).map((flag) => (safe.has(flag) ? flag : (flagName(flag) ?? '')));
  });
  return groupBy(flags, (flag) => flagName(flag)?.replace(/^-+/, '') ?? '');
}

function flagsInScript(script: string): string[] {
  return script.match(/(?<=\s)--[A-Za-z][\w.-]*(=[^\s;]*)?/g) ?? [];
}

function lostVariables(before: unknown, after: unknown): string[] {
  const [old, current] = [variablesOf(before), variablesOf(after)];
  const come = [...current].filter(([name]) => !old.has(name));
  return [...old]
    .filter(([name]) => !current.has(name))
    .map(([name, source]) => {
      // Equal text is no sign of a new name: many variables are "true".
      const heir = source === undefined ? undefined : come.find(([, other]) => sameJson(source, other));
      return heir ? `variable ${name} (now ${heir[0]})` : `variable ${name}`;
    });
}

/** Each variable's name, with its `valueFrom`. */
function variablesOf(container: unknown): Map<string, unknown> {
  return new Map(listAt(container, 'env').map((entry) => [textAt(entry, 'name') ?? '', valueAt(entry, ['valueFrom'])]));
}

function sourcesOf(container: unknown): string[] {
  return listAt(container, 'envFrom').map((source) => {
    const secret = textAt(source, 'secretRef', 'name');
    return secret ? `Secret ${secret}` : `ConfigMap ${textAt(source, 'configMapRef', 'name') ?? ''}`;
  });
}

/** Keys that a ConfigMap, a Secret or a HelmRelease's values lose. */
function inData({ after, fields }: Changed): string[] {
  const holdsData = /^\/(ConfigMap|Secret)$/.test(typeOf(after));
  if (!holdsData && !isHelmRelease(after)) return [];
  return fields
    .filter((field) => field.before !== undefined && field.after === undefined)
    .filter(({ path }) => (holdsData ? /^(data|binaryData)$/.test(path[0] ?? '') : path[1] === 'values'))
    .map(({ path, item }) => {
      const setting = holdsData ? `key ${formatPath(path.slice(1))}` : `value ${formatPath(path.slice(2))}`;
      return item ? `an item of ${setting}` : setting;
    });
}
