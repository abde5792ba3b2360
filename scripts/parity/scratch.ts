/** Lets Helm render, without a cluster, a chart that needs one. The contributor's own copy is never changed. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GroundworkError } from '../../lib/kube/errors';
import { run } from '../../lib/sources/files/programs';
import type { KubeObject } from '../../lib/kube/object';
import type { Input, Subject } from './subject';

/** A call with its four arguments: each is quoted text, a variable, or an expression in brackets. */
const LOOKUP = /\blookup((?: +(?:"[^"]*"|[$.][\w.]*|\((?:[^()]|\([^()]*\))*\))){4})/g;
const FROM_STAND_INS = '(get (include "parity.found" "" | fromJson) (list$1 | join " ") | default dict)';

const copies = new Map<string, string>();

export function removeCopies(): void {
  for (const copy of copies.values()) rmSync(copy, { recursive: true, force: true });
}

function copyOf(chart: string): string {
  const scratch = mkdtempSync(join(tmpdir(), 'groundwork-parity-'));
  copies.set(chart, scratch);
  if (statSync(chart).isDirectory()) {
    cpSync(chart, scratch, { recursive: true, dereference: true });
  } else {
    const { failure } = run('tar', ['-xzf', chart, '-C', scratch, '--strip-components=1']);
    if (failure) throw new GroundworkError({ where: chart, message: failure });
  }
  return scratch;
}

function replaceIn(file: string, from: RegExp, to: string): boolean {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const changed = text.replace(from, to);
  if (changed !== text) writeFileSync(file, changed);
  return changed !== text;
}

function prepare({ corrections, lookups }: Subject, chart: string): string {
  const copy = copyOf(chart);
  for (const [name, { files = {} }] of Object.entries(corrections)) {
    for (const [file, [from, to]] of Object.entries(files)) {
      if (!replaceIn(join(copy, file), from, to)) console.log(`${chart}: "${name}" finds nothing to change in ${file}`);
    }
  }
  if (!lookups) return copy;
  const files = readdirSync(copy, { recursive: true, encoding: 'utf8' }).filter((file) => /\.(ya?ml|tpl)$/.test(file));
  for (const file of files) replaceIn(join(copy, file), LOOKUP, FROM_STAND_INS);
  mkdirSync(join(copy, 'templates'), { recursive: true });
  return copy;
}

/** The template that answers each `lookup`, by its arguments. */
function answers(objects: readonly KubeObject[]): string {
  const keyOf = ({ apiVersion, kind, metadata }: KubeObject): string =>
    [apiVersion, kind, metadata.namespace, metadata.name].join(' ');
  const found = JSON.stringify(Object.fromEntries(objects.map((object) => [keyOf(object), object])));
  return `{{ define "parity.found" }}{{ ${JSON.stringify(found)} }}{{ end }}`;
}

/** The chart to give Helm for one input. */
export function chartFor(subject: Subject, chart: string, input: Input): string {
  if (!subject.lookups && !Object.values(subject.corrections).some(({ files }) => files)) return chart;
  const copy = copies.get(chart) ?? prepare(subject, chart);
  if (subject.lookups) writeFileSync(join(copy, 'templates', '_parity.tpl'), answers(subject.lookups(input)));
  return copy;
}
