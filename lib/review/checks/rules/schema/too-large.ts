import { isConstant } from '../../../../kube/constants';
import { entriesAt } from '../../../../kube/fields';
import { isMap } from '../../../../kube/json';
import { noted } from '../../../../kube/notes';
import { groupOf, podTemplatePath, type KubeObject } from '../../../../kube/object';
import { isBuiltInGroup } from '../../../../kube/scope';
import { isEncrypted } from '../../../../kube/sops';
import type { BuiltInRule } from '../../inventory';
import type { FieldPath, Violation } from '../../rule';
import { isCrd } from '../../schema/definition';
import { shared } from '../../shared';

const KIB = 1024;
const ANNOTATIONS = 256 * KIB;
const DATA = 1024 * KIB;
const STORED = 1536 * KIB;
const REQUEST = 3072 * KIB;
/** No limit is passed by less text, even where JSON takes six bytes for a character. */
const SMALL = 32 * KIB;

export const tooLarge: BuiltInRule = {
  id: 'too-large',
  severity: 'error',
  reason: 'The API server refuses annotations over 256 KiB, data over 1 MiB, and objects over 1.5 MiB.',
  mend: 'Split it, or move the content into an image or a volume.',
  *check({ all }) {
    for (const object of all.objects) {
      // Ciphertext is larger than what it hides.
      if (textSize(object) < SMALL || isEncrypted(object)) continue;
      const [first] = measures(object).filter(({ bytes, limit }) => bytes > limit);
      if (first) yield violation(object, first);
    }
  },
};

interface Measure {
  readonly path: FieldPath;
  readonly bytes: number;
  readonly limit: number;
  /** Whose limit it is. */
  readonly of: string;
}

function measures(object: KubeObject): Measure[] {
  const template = podTemplatePath(object);
  const annotations = [[], ...(template?.length ? [template] : [])].map((owner) => {
    const path = [...owner, 'metadata', 'annotations'];
    return { path, bytes: sum(entriesAt(object, ...path).flat(), bytesOf), limit: ANNOTATIONS, of: 'annotations' };
  });
  const json = jsonSize(object);
  // Kubernetes' own kinds are stored without their fields' names, and with binary data as it is.
  const stored = isCrd(object) || !isBuiltInGroup(groupOf(object)) ? json : (dataSize(object) ?? textSize(object));
  return [
    ...annotations,
    { path: [], bytes: dataSize(object) ?? 0, limit: DATA, of: `a ${object.kind}'s data` },
    { path: [], bytes: json, limit: REQUEST, of: 'a request to the API server' },
    { path: [], bytes: stored, limit: STORED, of: 'an object in etcd, by default' },
  ];
}

function violation(object: KubeObject, { path, bytes, limit, of }: Measure): Violation {
  const count = (size: number): string => size.toLocaleString('en-US');
  return { object, path, message: `has ${count(bytes)} bytes, and the limit is ${count(limit)} for ${of}.` };
}

/** The values of a ConfigMap or a Secret, decoded. */
function dataSize(object: KubeObject): number | undefined {
  if (object.apiVersion !== 'v1' || (object.kind !== 'ConfigMap' && object.kind !== 'Secret')) return undefined;
  const [encoded, plain] = object.kind === 'Secret' ? ['data', 'stringData'] : ['binaryData', 'data'];
  const sizes = new Map([
    ...entriesAt(object, encoded).map(([key, value]) => [key, Buffer.from(String(value), 'base64').length] as const),
    ...entriesAt(object, plain).map(([key, value]) => [key, bytesOf(value)] as const),
  ]);
  return sum([...sizes.values()], Number);
}

function jsonSize(object: KubeObject): number {
  const size = (value: object): number => noted(value, 'JSON size', () => bytesOf(JSON.stringify(value)));
  return isMap(object.spec) ? size({ ...object, spec: {} }) - '{}'.length + size(object.spec) : size(object);
}

function bytesOf(text: unknown): number {
  return typeof text === 'string' ? Buffer.byteLength(text) : 0;
}

/** A lower bound of the size in any encoding: the length of the text, and a byte for each value. */
function textSize(value: unknown): number {
  if (typeof value === 'string') return value.length + 1;
  return isConstant(value) ? sizeOfConstant(value) : sizeOfParts(value);
}

function sizeOfParts(value: unknown): number {
  let size = 1;
  if (typeof value === 'object' && value !== null) for (const part of Object.values(value)) size += textSize(part);
  return size;
}

const sizeOfConstant = shared<object, number>((value) => noted(value, 'text size', () => sizeOfParts(value)));

function sum<T>(items: readonly T[], size: (item: T) => number): number {
  return items.reduce((total, item) => total + size(item), 0);
}
