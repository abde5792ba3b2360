import { nearest, show, suggest } from '../../../kube/errors';
import { isConstant } from '../../../kube/constants';
import { isList, isMap, type JsonMap } from '../../../kube/json';
import { notesOn } from '../../../kube/notes';
import { Quantity } from '../../../kube/quantity';
import type { Schema } from '../../../kube/schema';
import { isCiphertext } from '../../../kube/sops';
import type { FieldPath, Severity } from '../rule';
import { firstVersionWith, type Catalogue, type GoSchema } from './catalogue';
import { isUnset } from './constraints';
import { demandsOf, validatesPodSpec } from './enforcement';
import type { Fault, FaultKind } from './fault';
import type { FieldFormat, Format } from './formats';
import { outOfBounds } from './keywords';
import { repeatedItems } from './merge-keys';

const OBJECT_META = 'meta.v1.ObjectMeta';

/** Kubernetes decodes its own kinds into Go types, and holds custom ones against their CRD. */
export type Dialect = 'go' | 'crd';

const TYPES = new Map<unknown, readonly [name: string, test: (value: unknown) => boolean]>([
  ['array', ['a list', isList]],
  ['boolean', ['true or false', (value) => typeof value === 'boolean']],
  ['integer', ['a whole number', Number.isInteger]],
  ['number', ['a number', (value) => typeof value === 'number']],
  ['object', ['a map', isMap]],
  ['string', ['text', (value) => typeof value === 'string']],
]);
const INT_OR_STRING = [
  'a whole number or text',
  (value: unknown) => typeof value === 'string' || Number.isInteger(value),
] as const;
const BASE64 = /^[A-Za-z0-9+/]*={0,2}$/;
/** What is no amount, yet the API server reads as zero. */
const NO_DIGITS = /^(?=.)[+-]?\.?(?:[KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$/;
const SECRET_VALUES = new Set<unknown>(['data', 'stringData']);

/** Constants, each with a schema that it was found to satisfy. */
const satisfied = new WeakMap<object, Schema>();

/** Holds one value against a schema. */
export class Walker {
  readonly faults: Fault[] = [];
  /** Whether code may rely on the API's types for the value. */
  wellTyped = true;
  private readonly path: (string | number)[] = [];
  /** Within a part that the API server decodes but does not validate, how to report what it would let pass. */
  private unvalidated?: 'warning' | 'silent';
  private kind?: unknown;

  constructor(
    private readonly catalogue: Catalogue,
    private dialect: Dialect,
    /** SOPS has encrypted some of the values, so nothing is known of those. */
    private readonly encrypted: boolean = false,
  ) {}

  /** A whole object. Its metadata is Kubernetes' own, whatever its kind, and its status is ignored when it is applied. */
  object(object: JsonMap, schema?: Schema): void {
    const { apiVersion, kind, metadata, status, ...fields } = object;
    const { dialect } = this;
    this.kind = kind;
    this.dialect = 'go';
    this.child('metadata', metadata, this.catalogue.type(OBJECT_META));
    this.dialect = dialect;
    if (!schema) return;
    this.fields(fields, schema, true);
    this.unvalidated = 'silent';
    if (status !== undefined) this.field('status', status, schema);
  }

  value(value: unknown, schema: GoSchema): void {
    if (schema.format === 'quantity' && this.dialect === 'go') return this.quantity(value);
    const type = schema['x-kubernetes-int-or-string'] ? INT_OR_STRING : TYPES.get(schema.type);
    if (type && !type[1](value)) return this.mistyped(value, type[0]);
    if (schema.enum && !isMap(value) && !isList(value)) this.choice(value, schema.enum);
    if (this.dialect === 'go') this.encoding(value, schema);
    else this.report('value', outOfBounds(value, schema));
    if (isMap(value)) this.fields(value, schema, schema['x-kubernetes-embedded-resource'] === true);
    else if (isList(value)) this.items(value, schema);
  }

  private child(key: string | number, value: unknown, schema: Schema, format?: FieldFormat): void {
    if (this.encrypted && isCiphertext(value)) {
      if (!SECRET_VALUES.has(this.path[0])) this.wellTyped = false;
      return;
    }
    this.path.push(key);
    const { unvalidated, faults } = this;
    const before = faults.length;
    if (this.dialect === 'go' && this.isTemplate(schema)) this.unvalidated ??= 'warning';
    if (!isConstant(value)) this.value(value, schema);
    else if (satisfied.get(value) !== schema) {
      // Only Kubernetes' own types have a name that stands for the same schema in another run.
      const notes = this.dialect === 'go' && schema.title ? notesOn(value) : undefined;
      const topic = `fits ${schema.title} of 1.${this.catalogue.minor}`;
      if (!notes?.[topic]) this.value(value, schema);
      if (faults.length === before && this.wellTyped && !this.unvalidated) {
        satisfied.set(value, schema);
        if (notes) notes[topic] = true;
      }
    }
    if (format && value !== '' && (isMap(value) || faults.length === before)) this.formats(value, format);
    this.unvalidated = unvalidated;
    this.path.pop();
  }

  private items(items: unknown[], { items: schema, mergeKeys }: GoSchema): void {
    if (!schema) return;
    if (mergeKeys && items.length > 1 && this.unvalidated !== 'silent') {
      for (const fault of repeatedItems(items, mergeKeys))
        this.faults.push({ ...fault, path: [...this.path, ...fault.path] });
    }
    for (const [index, item] of items.entries()) {
      if (item !== null) this.child(index, item, schema);
      else if (this.dialect === 'crd' && !schema.nullable && schema.default === undefined)
        this.child(index, item, schema);
      else if (this.dialect === 'go' && schema.type === 'object') {
        this.wellTyped = false;
        this.child(index, {}, schema);
      }
    }
  }

  private fields(map: JsonMap, schema: Schema, isResource: boolean): void {
    const demands = this.dialect === 'go' && schema.title ? demandsOf(schema) : undefined;
    const isHeader = (key: string): boolean =>
      isResource && (key === 'apiVersion' || key === 'kind' || key === 'metadata');
    const before = this.faults.length;
    for (const key of Object.keys(map)) {
      const { unvalidated } = this;
      if (demands?.gated.has(key)) this.unvalidated ??= 'warning';
      if (!isHeader(key)) this.field(key, map[key], schema, demands?.formats.get(key));
      this.unvalidated = unvalidated;
    }
    for (const [field, severity] of demands?.required ?? []) {
      if (isHeader(field) || !isUnset(map, field)) continue;
      // An empty value was at least written on purpose.
      if (severity === 'error' || map[field] === undefined) this.missing(field, severity);
    }
    for (const { kind, path, message, mend } of demands?.constraint?.(map) ?? []) {
      // What we do not know may be what satisfies it.
      const mayBeNew = this.faults
        .slice(before)
        .some((one) => one.mayBeNew && one.path.length === this.path.length + 1);
      this.report(kind, message, { at: path, mend, mayBeNew });
    }
    for (const field of this.dialect === 'crd' ? (schema.required ?? []) : []) {
      const property = schema.properties?.[field];
      const given = Object.hasOwn(map, field) && (map[field] !== null || property?.nullable);
      const isApart = isHeader(field) || (this.path.length === 0 && field === 'status');
      if (!given && !isApart && property?.default === undefined) this.missing(field, 'error');
    }
  }

  private field(key: string, value: unknown, parent: Schema, format?: FieldFormat): void {
    const { properties, additionalProperties } = parent;
    const schema = properties && Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
    if (typeof schema === 'object') {
      if (value !== null && value !== undefined) this.child(key, value, schema, format);
    } else if (schema !== true && !parent['x-kubernetes-preserve-unknown-fields']) {
      const known = Object.keys(properties ?? {});
      const since = parent.title && firstVersionWith(this.catalogue, parent.title, key);
      const mend = since
        ? `It came with Kubernetes ${since}. Remove it, or state the cluster's version.`
        : known.length > 8 && !nearest(key, known)
          ? undefined
          : suggest(key, known);
      const type = this.dialect === 'go' ? parent.title?.split('.').at(-1) : undefined;
      const message = type ? `is not a field of ${type}.` : 'is not a field in the CRD.';
      this.faults.push({ kind: 'unknown', path: [...this.path, key], message, mend, mayBeNew: this.dialect === 'go' });
    }
  }

  private formats(value: unknown, { own, keys, values }: FieldFormat): void {
    const hold = (item: unknown, format?: Format, ...at: string[]): void => {
      if (format && !format.test(item) && !(this.encrypted && isCiphertext(item)))
        this.report(format.kind, `must be ${format.expected}, not ${show(item)}.`, { at });
    };
    if (!isMap(value)) return hold(value, own);
    for (const [key, item] of Object.entries(value)) {
      hold(key, keys, key);
      if (typeof item === 'string') hold(item, values, key);
    }
  }

  private choice(value: unknown, choices: readonly unknown[]): void {
    if (choices.includes(value) || (this.dialect === 'go' && value === '')) return;
    this.report('value', `${show(value)} is not known.`, {
      mend: suggest(String(value), choices.map(String)),
      mayBeNew: this.dialect === 'go',
    });
  }

  private encoding(value: unknown, { format }: Schema): void {
    if (format === 'int32' && Number(value) !== (Number(value) | 0)) this.mistyped(value, 'a whole number of 32 bits');
    if (format !== 'byte') return;
    const text = String(value).replace(/[\r\n]/g, '');
    if (text.length % 4 === 0 && BASE64.test(text)) return;
    const mend = 'Encode it; a Secret takes plain text under stringData.';
    this.faults.push({ kind: 'type', path: [...this.path], message: 'is not base64.', mend });
  }

  private quantity(value: unknown): void {
    const text = typeof value === 'string' ? value.trim() : value;
    const message = `must be a quantity such as "500m" or "64Mi", not ${show(value)}.`;
    if (typeof text === 'string' && NO_DIGITS.test(text)) this.report('quantity', message, { severity: 'warning' });
    else if (!Quantity.parse(text)) this.faults.push({ kind: 'quantity', path: [...this.path], message });
  }

  private mistyped(value: unknown, expected: string): void {
    this.wellTyped = false;
    const shown = SECRET_VALUES.has(this.path[0]) ? (isList(value) ? 'a list' : `this ${typeof value}`) : show(value);
    const mend = expected === 'text' && typeof value !== 'object' ? 'Put it in quotes.' : undefined;
    const message = `must be ${expected}, not ${shown}.`;
    if (this.dialect === 'crd') this.report('type', message, { mend });
    else this.faults.push({ kind: 'type', path: [...this.path], message, mend });
  }

  private missing(key: string, severity: Severity): void {
    if (severity === 'error' && this.unvalidated !== 'silent') this.wellTyped = false;
    this.report('required', 'is missing.', { at: [key], severity });
  }

  /** A fault that validation finds, as opposed to decoding. */
  private report(
    kind: FaultKind,
    message?: string,
    more: { at?: FieldPath; mend?: string; severity?: Severity; mayBeNew?: boolean } = {},
  ): void {
    if (message === undefined || this.unvalidated === 'silent') return;
    const path = [...this.path, ...(more.at ?? [])];
    const { mend, severity, mayBeNew } = more;
    this.faults.push({ kind, path, message, mend, severity: this.unvalidated ?? severity, mayBeNew });
  }

  /** Whether the value at hand is validated only when a controller makes an object of it. */
  private isTemplate({ title }: Schema): boolean {
    const key = this.path.at(-1);
    if (title === 'core.v1.PodTemplateSpec') return !validatesPodSpec(this.kind, this.catalogue);
    return key === 'volumeClaimTemplates' || (key === 'metadata' && this.path.at(-2) === 'jobTemplate');
  }
}
