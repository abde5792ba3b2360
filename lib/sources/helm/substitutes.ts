/** Edits of Go templates that show a chart what `helm template` has no flag for. */
import { isList, isMap, type JsonMap } from '../../kube/json';
import type { Lookup } from './lookups';
import { editActions } from './templates';

const TOKEN = /"(?:[^"\\\n]|\\.)*"|`[^`]*`|[\w$.]+|[^]/g;
const HELPER = 'groundwork.lookup';
const UNANSWERED = /groundwork-asks:([\w+/=]*):/;
const CALL = /list (?:"\w+" )(.*?) \| include "groundwork\.lookup" \| get \(dict .*?"end" 0\)/g;

/** What each call of `lookup` returns, by its origin and its arguments, joined with `|`. */
export type Answers = ReadonlyMap<string, JsonMap>;

/** A call is in a template, or in a value or a file that `tpl` may run. */
export type Origin = 'template' | 'text';

/** Has each `lookup` read the answers. They stand in the template itself, since JSON would turn integers into floats. */
export function answerLookups(text: string, origin: Origin, answers: Answers): string {
  const ending = ` | include "${HELPER}" | get ${literalOf({ ...Object.fromEntries(answers), end: 0 })} `;
  return editActions(text, (action) => {
    if (!action.includes('lookup')) return action;
    // For each open parenthesis, whether the command within it is a call.
    const calls = [false];
    const end = (): string => (calls.pop() ? ending : '');
    const edited = action.replace(TOKEN, (token) => {
      const before = token === '|' || token === ')' ? end() : '';
      if (token === '|' || token === '(') calls.push(false);
      if (token !== 'lookup') return before + token;
      calls.splice(-1, 1, true);
      return `list "${origin}"`;
    });
    return edited + end();
  });
}

/** The template behind `answerLookups`. It ends the rendering at a call that has no answer yet. */
export function lookupHelper(answers: Answers): string {
  const isKnown = `has $key ${literalOf([...answers.keys()])}`;
  const ask = 'fail (printf "groundwork-asks:%s:" (b64enc $key))';
  return `{{ define "${HELPER}" }}{{ $key := join "|" . }}{{ if ${isKnown} }}{{ $key }}{{ else }}{{ ${ask} }}{{ end }}{{ end }}`;
}

/** The call at which that helper made Helm fail, if it did. */
export function unansweredIn(failure: string): { key: string; lookup: Lookup } | undefined {
  const encoded = UNANSWERED.exec(failure)?.[1];
  if (encoded === undefined) return undefined;
  const key = Buffer.from(encoded, 'base64').toString();
  const [, apiVersion = '', kind = '', namespace = '', name = ''] = key.split('|');
  return { key, lookup: [apiVersion, kind, namespace, name] };
}

/** Helm's message, with any call that it quotes as the chart has it. */
export function asWritten(failure: string): string {
  return failure.replace(CALL, 'lookup $1');
}

export function withRevision(text: string, revision: number): string {
  return editFields(text, (fields) => (fields.endsWith('.Release.Revision') ? `(int ${revision})` : undefined));
}

/** Helm 3.19 and later cut a vendor's suffix from `--kube-version`, though a real cluster's reaches the chart. */
export function withKubeVersion(text: string, given: string): string {
  const Version = given.replace(/^v?/, 'v');
  const [Major, Minor] = Version.slice(1).split('.');
  return editFields(text, (fields, action) => {
    if (/\.KubeVersion\.(?:Git)?Version$/.test(fields)) return literalOf(Version);
    if (!fields.endsWith('.Capabilities.KubeVersion')) return undefined;
    const isPrinted = action === fields || /\b(?:toString|print[fl]?n?|s?quote)\b/.test(action);
    const isWhole = !/\.KubeVersion\s*\)\./.test(action);
    return literalOf(isPrinted && isWhole ? Version : { Version, GitVersion: Version, Major, Minor });
  });
}

function editFields(text: string, edit: (fields: string, action: string) => string | undefined): string {
  return editActions(text, (action) =>
    action.replace(TOKEN, (token, at: number) =>
      /^[$.]/.test(token) && action[at - 1] !== ')' ? (edit(token, action) ?? token) : token,
    ),
  );
}

function literalOf(value: unknown): string {
  if (isList(value)) return `(list ${value.map(literalOf).join(' ')})`;
  if (isMap(value)) return `(dict ${Object.entries(value).flat().map(literalOf).join(' ')})`;
  return value === null || value === undefined ? 'nil' : JSON.stringify(value);
}
