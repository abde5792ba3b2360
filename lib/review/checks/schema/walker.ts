import { nearest, show, suggest } from '../../../kube/errors';
import { isConstant } from '../../../kube/constants';
import { isList, isMap, type JsonMap } from '../../../kube/json';
import { notesOn } from '../../../kube/notes';
import { Quantity } from '../../../kube/quantity';
import type { Schema } from '../../../kube/schema';
import { isCiphertext } from '../../../kube/sops';
import type { FieldPath, Severity } from '../rule';
import { celFaults } from './cel';
import { firstVersionWith, TEXT, type Catalogue, type GoSchema } from './catalogue';
import { isUnset, type At, type Judge } from './constraints/constraint';
import { demandsOf, validatesPodSpec, type Demands } from './enforcement';
import type { Fault, FaultKind } from './fault';
import type { FieldFormat, Format } from './formats';
import { outOfBounds, typeProblem } from './keywords';
import { repeatedItems } from './merge-keys';
import { alternativesProblem, withDefaults } from './satisfies';

const OBJECT_META = 'meta.v1.ObjectMeta';

/** Kubernetes decodes its own kinds into Go types, and holds custom ones against their CRD. */
export type Dialect = 'go' | 'crd';

const BASE64 = /^[A-Za-z0-9+/]*={0,2}$/;
/** What is no amount, yet the API server reads as zero. */
const NO_DIGITS = /^(?=.)[+-]?\.?(?:[KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$/;
const HEADER = new Set(['apiVersion', 'kind', 'metadata']);
const OF_A_WHOLE = new Set<FaultKind>(['cel', 'unevaluated']);
const SECRET_VALUES = new Set<unknown>(['data', 'stringData']);

/** Constants, each with a schema that it was found to satisfy. */
const satisfied = new WeakMap<object, Schema>();

/** Holds one value against a schema. */
export class Walker implements Judge {
  readonly faults: Fault[] = [];
  /** How many values were met that code cannot take to have the API's types. */
  private illTyped = 0;
  private readonly path: (string | number)[] = [];
  /** Within a part that the API server decodes but does not validate, how to report what it would let pass. */
  private unvalidated?: 'warning' | 'silent';
  private kind?: unknown;
  /** Of the faults of the constraint at work. */
  private usualKind: FaultKind = 'value';

  constructor(
    private readonly catalogue: Catalogue,
    private dialect: Dialect,
    /** SOPS has encrypted some of the values, so nothing is known of those. */
    private readonly encrypted: boolean = false,
  ) {}

  /** Whether code may rely on the API's types for the value. */
  get wellTyped(): boolean {
    return this.illTyped === 0;
  }

  /** A whole object. Its metadata is Kubernetes' own, whatever its kind, and its status is ignored when it is applied. */
  object(object: JsonMap, schema?: Schema): void {
    const { kind, metadata, status } = object;
    const fields = status === undefined ? object : withoutStatus(object);
    const { dialect } = this;
    this.kind = kind;
    this.dialect = 'go';
    this.child('metadata', metadata, this.catalogue.type(OBJECT_META));
    this.dialect = dialect;
    if (!schema) return;
    this.fields(fields, schema, true);
    this.together(fields, schema, 0, 0);
    this.unvalidated = 'silent';
    if (status !== undefined) this.field('status', status, schema);
  }

  value(value: unknown, schema: GoSchema): void {
    if (schema.format === 'quantity' && this.dialect === 'go') return this.quantity(value);
    const expected = typeProblem(value, schema);
    if (expected) return this.mistyped(value, expected);
    const { illTyped } = this;
    const before = this.faults.length;
    if (schema.enum && !isMap(value) && !isList(value)) this.choice(value, schema.enum);
    if (this.dialect === 'go') this.encoding(value, schema);
    else this.report('value', outOfBounds(value, schema));
    if (isMap(value)) this.fields(value, schema, schema['x-kubernetes-embedded-resource'] === true);
    else if (isList(value)) this.items(value, schema);
    this.together(value, schema, illTyped, before);
  }

  /** What is demanded of a value as a whole. It gets the counts from before the walk of its parts. */
  private together(value: unknown, schema: Schema, illTyped: number, faults: number): void {
    if (this.illTyped > illTyped || this.unvalidated === 'silent') return;
    if (this.dialect === 'go') {
      if (schema.title && isMap(value)) this.constrain(value, demandsOf(schema));
      return;
    }
    const { allOf, anyOf, oneOf, not, 'x-kubernetes-validations': validations } = schema;
    const hasAlternatives = allOf ?? oneOf ?? not ?? (schema['x-kubernetes-int-or-string'] ? undefined : anyOf);
    // A wrong part is the likely cause of whatever these would find.
    if ((!hasAlternatives && !validations) || this.faults.slice(faults).some(({ kind }) => !OF_A_WHOLE.has(kind)))
      return;
    const stored = withDefaults(value, schema);
    if (hasAlternatives) this.report('value', alternativesProblem(stored, schema));
    for (const fault of validations ? celFaults(stored, schema, this.path.length === 0) : []) {
      this.faults.push({ ...fault, path: [...this.path, ...fault.path] });
    }
  }

  private constrain(value: JsonMap, { constraints }: Demands): void {
    for (const { constraint, kind } of constraints) {
      this.usualKind = kind;
      constraint.check(value, this);
    }
  }

  get minor(): number {
    return this.catalogue.minor;
  }

  refuse(at: At, message: string, mend?: string, kind: FaultKind = this.usualKind): void {
    this.report(kind, message, { at: typeof at === 'string' ? [at] : at, mend });
  }

  hold(at: At, value: unknown, format: Format): void {
    if (!isUnset(value)) this.holdAll(at, value, format);
  }

  /** Refuses empty text too. */
  private holdAll(at: At, value: unknown, format: Format): void {
    if (format.test(value) || (this.encrypted && isCiphertext(value))) return;
    this.refuse(at, `must be ${format.expected}, not ${show(value)}.`, undefined, format.kind);
  }

  private child(key: string | number, value: unknown, schema: Schema, format?: FieldFormat): void {
    // Most values of most objects.
    if (schema === TEXT && typeof value === 'string' && !format && !this.encrypted) return;
    if (this.encrypted && isCiphertext(value)) {
      if (!SECRET_VALUES.has(this.path[0])) this.illTyped++;
      return;
    }
    this.path.push(key);
    const { unvalidated, faults } = this;
    const before = faults.length;
    if (this.dialect === 'go' && this.isTemplate(schema)) this.unvalidated ??= 'warning';
    if (!isConstant(value)) this.value(value, schema);
    else if (satisfied.get(value) !== schema) {
      // Only Kubernetes' own types have a name that stands for the same schema in another run.
      const notes = this.dialect === 'go' && schema.title && this.catalogue.isStock ? notesOn(value) : undefined;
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
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (item !== null) this.child(index, item, schema);
      else if (this.dialect === 'crd' && !schema.nullable && schema.default === undefined)
        this.child(index, item, schema);
      else if (this.dialect === 'go' && schema.type === 'object') {
        this.illTyped++;
        this.child(index, {}, schema);
      }
    }
  }

  private fields(map: JsonMap, schema: Schema, isResource: boolean): void {
    const demands = this.dialect === 'go' && schema.title ? demandsOf(schema) : undefined;
    for (const key of Object.keys(map)) {
      const { unvalidated } = this;
      if (demands?.gated.has(key)) this.unvalidated ??= 'warning';
      if (!isResource || !HEADER.has(key)) this.field(key, map[key], schema, demands?.formats.get(key));
      this.unvalidated = unvalidated;
    }
    for (const [field, severity] of demands?.required ?? []) {
      if (!isUnset(map[field]) || (isResource && HEADER.has(field))) continue;
      // An empty value was at least written on purpose.
      if (severity === 'error' || map[field] === undefined) this.missing(field, severity);
    }
    for (const field of this.dialect === 'crd' ? (schema.required ?? []) : []) {
      const property = schema.properties?.[field];
      const given = Object.hasOwn(map, field) && (map[field] !== null || property?.nullable);
      const isApart = (isResource && HEADER.has(field)) || (this.path.length === 0 && field === 'status');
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
      this.faults.push({ kind: 'unknown', path: [...this.path, key], message, mend, mayBeNew: true });
    }
  }

  private formats(value: unknown, { own, keys, values }: FieldFormat): void {
    if (!isMap(value)) {
      if (own && isList(value)) value.forEach((item, index) => this.holdAll([index], item ?? '', own));
      else if (own) this.hold([], value, own);
      return;
    }
    for (const key of Object.keys(value)) {
      if (keys) this.holdAll(key, key, keys);
      if (values && typeof value[key] === 'string') this.hold(key, value[key], values);
    }
  }

  private choice(value: unknown, choices: readonly unknown[]): void {
    if (choices.includes(value) || (this.dialect === 'go' && value === '')) return;
    this.report('value', `${show(value)} is not known.`, {
      mend: suggest(String(value), choices.map(String)),
      mayBeNew: true,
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
    if (Quantity.parse(text)) return;
    const message = `must be a quantity such as "500m" or "64Mi", not ${show(value)}.`;
    if (typeof text === 'string' && NO_DIGITS.test(text)) this.report('quantity', message, { severity: 'warning' });
    else this.faults.push({ kind: 'quantity', path: [...this.path], message });
  }

  private mistyped(value: unknown, expected: string): void {
    this.illTyped++;
    const shown = SECRET_VALUES.has(this.path[0]) ? (isList(value) ? 'a list' : `this ${typeof value}`) : show(value);
    const mend = expected === 'text' && typeof value !== 'object' ? 'Put it in quotes.' : undefined;
    const message = `must be ${expected}, not ${shown}.`;
    if (this.dialect === 'crd') this.report('type', message, { mend });
    else this.faults.push({ kind: 'type', path: [...this.path], message, mend });
  }

  private missing(key: string, severity: Severity): void {
    if (severity === 'error' && this.unvalidated !== 'silent') this.illTyped++;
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
    if (!title) return this.path.at(-1) === 'volumeClaimTemplates' && !validatesPodSpec(this.kind, this.catalogue);
    if (title === 'core.v1.PodTemplateSpec') return !validatesPodSpec(this.kind, this.catalogue);
    return title === OBJECT_META && (this.path.at(-2) === 'jobTemplate' || this.path.at(-3) === 'volumeClaimTemplates');
  }
}

function withoutStatus({ status, ...fields }: JsonMap): JsonMap {
  return fields;
}
