/** A schema's `x-kubernetes-validations`, evaluated as for an object that is created. */
import type { CelEnv, CelInput, CelResult } from '@bufbuild/cel';
import { messageOf } from '../../../../kube/errors';
import { textAt } from '../../../../kube/fields';
import { isList, isMap } from '../../../../kube/json';
import type { ValidationRule } from '../../../../kube/k8s';
import type { Schema } from '../../../../kube/schema';
import type { FieldPath } from '../../rule';
import type { Fault } from '../fault';
import { schemaOfField } from '../satisfies';
import { kubernetesFunctions, mentionsOldSelf, optionalOf, REFUSED, withoutOptionalSyntax } from './functions';
import { loadLibrary } from './library';

const RESERVED =
  /^(?:true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;
const ESCAPES = new Map(Object.entries({ __: 'underscores', '.': 'dot', '-': 'dash', '/': 'slash' }));
const CONVERSIONS = new Map(
  Object.entries({
    date: 'timestamp(self + "T00:00:00Z")',
    'date-time': 'timestamp(self)',
    duration: 'duration(self)',
  }),
);
/** Errors of the value, in which the server's evaluation ends too. Any other may be a gap in the library. */
const OF_THE_VALUE = new RegExp(`field not found|out of bounds|divide by zero|${REFUSED}`);

type Program = (variables: Record<string, CelInput>) => CelResult;

class Evaluator {
  private readonly cel = loadLibrary();
  private readonly environment: CelEnv = this.cel.celEnv({ funcs: kubernetesFunctions(this.cel) });
  private readonly programs = new Map<string, Program>();

  /** It throws what cannot be parsed or evaluated. */
  run(expression: string, self: CelInput): CelInput {
    let program = this.programs.get(expression);
    if (!program) {
      program = this.cel.plan(this.environment, this.cel.parse(withoutOptionalSyntax(expression)));
      this.programs.set(expression, program);
    }
    const result = program({ self, oldSelf: optionalOf() });
    if (this.cel.isCelError(result)) throw result;
    return result;
  }

  /** A value with the CEL types that its schema gives it. */
  input(value: unknown, schema: Schema = {}): CelInput {
    if (typeof value === 'boolean') return value;
    if (typeof value === 'number') return schema.type !== 'number' && Number.isInteger(value) ? BigInt(value) : value;
    if (typeof value === 'string') {
      const conversion = schema.format && CONVERSIONS.get(schema.format);
      return conversion ? this.run(conversion, value) : schema.format === 'byte' ? Buffer.from(value, 'base64') : value;
    }
    if (isList(value)) return value.map((item) => this.input(item, schema.items));
    if (!isMap(value)) return null;
    const fields = new Map<string, CelInput>();
    for (const [key, item] of Object.entries(value)) {
      if (schema.properties && item === null) continue;
      const input = this.input(item, schemaOfField(schema, key));
      fields.set(key, input);
      if (schema.properties) fields.set(escaped(key), input);
    }
    return fields;
  }
}

/** A field's name as an identifier. */
function escaped(name: string): string {
  return RESERVED.test(name) ? `__${name}__` : name.replace(/__|[-./]/g, (sign) => `__${ESCAPES.get(sign)}__`);
}

/** It holds only compiled expressions, which are the same for every run. */
let evaluator: Evaluator | undefined;

/** Paths are relative to the value, which has its defaults. */
export function celFaults(value: unknown, schema: Schema, isRoot: boolean): Fault[] {
  // The others compare with the stored object, and the server skips them when there is none.
  const validations = (schema['x-kubernetes-validations'] ?? []).filter(
    ({ rule, optionalOldSelf }) => optionalOldSelf || !mentionsOldSelf(rule),
  );
  if (validations.length === 0) return [];
  const cel = (evaluator ??= new Evaluator());
  let self: CelInput | undefined;
  return validations.flatMap((validation): Fault[] => {
    const rule = oneLine(validation.rule);
    try {
      self ??= cel.input(isRoot ? withNameOnly(value) : value, schema);
      const result = cel.run(validation.rule, self);
      if (typeof result !== 'boolean') throw new Error('its result is neither true nor false');
      if (result) return [];
      const message = explanation(validation, (expression) => cel.run(expression, self ?? null));
      return [
        {
          kind: 'cel',
          path: pathOf(validation),
          message: message ? `${message.replace(/\.$/, '')}.` : `must satisfy ${rule}.`,
        },
      ];
    } catch (error) {
      const cause = oneLine(messageOf(error));
      if (OF_THE_VALUE.test(cause)) return [{ kind: 'cel', path: [], message: `must satisfy ${rule}, but: ${cause}.` }];
      return [{ kind: 'unevaluated', path: [], message: `was not held against ${rule} (${cause}).` }];
    }
  });
}

function withNameOnly(object: unknown): unknown {
  const names = ['name', 'generateName'].map((key) => [key, textAt(object, 'metadata', key)] as const);
  return { ...(isMap(object) && object), metadata: Object.fromEntries(names.filter(([, name]) => name)) };
}

function explanation({ message, messageExpression }: ValidationRule, run: (expression: string) => CelInput): string {
  try {
    const computed = messageExpression && run(messageExpression);
    if (typeof computed === 'string' && computed.trim()) return oneLine(computed);
  } catch {
    // The server falls back on the plain message too.
  }
  return oneLine(message ?? '');
}

function pathOf({ fieldPath }: ValidationRule): FieldPath {
  return [...String(fieldPath ?? '').matchAll(/\.([^.[]+)|\['([^']*)'\]/g)].map(([, field, key]) => field ?? key ?? '');
}

function oneLine(text: unknown): string {
  return String(text).trim().replace(/\s+/g, ' ');
}
