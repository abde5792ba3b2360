import { createRequire } from 'node:module';
import type * as JsonSchema from '@cfworker/json-schema';
import type { Problem } from '../../../kube/errors';
import { entriesAt, textAt } from '../../../kube/fields';
import type { JsonMap } from '../../../kube/json';
import { remembered } from '../../../sources/helm/cache';
import { asMap } from '../go/values';
import type { ActiveChart } from './values';

/** These only say that something below them failed. */
const SUMMARIES = /^(?:properties|patternProperties|items|prefixItems|additionalItems|allOf|\$ref|if|false)$/;

export type SchemaJudge = (chart: ActiveChart, values: JsonMap) => readonly Problem[];

/** `schemaProblems` through the project's cache, since indexing a schema takes as long as the chart's templates. */
export function rememberingJudge(slot: string): SchemaJudge {
  const schemasOf = ({ name, definition, subcharts }: ActiveChart): unknown[] => {
    const inner = subcharts.flatMap(schemasOf);
    return definition.schema || inner.length > 0 ? [{ name, schema: definition.schema, inner }] : [];
  };
  return (chart, values) => {
    const schemas = schemasOf(chart);
    if (schemas.length === 0) return [];
    return remembered(`schema ${slot}`, [JSON.stringify([schemas, values])], () => schemaProblems(chart, values));
  };
}

/** What the schemas of a chart and its subcharts hold against the values. */
export function schemaProblems(chart: ActiveChart, values: JsonMap, path: string = 'values'): Problem[] {
  const inner = chart.subcharts.flatMap((one) => schemaProblems(one, asMap(values[one.name]), `${path}.${one.name}`));
  const { schema } = chart.definition;
  if (!schema) return inner;
  const { errors } = validatorOf(schema).validate(values);
  const specific = errors.filter(({ keyword }) => !SUMMARIES.test(keyword));
  const causes = specific.filter((error) => !isAboutFaultyValue(error, specific));
  const own = (causes.length > 0 ? causes : errors).map(({ instanceLocation, error }) => ({
    where: `the schema of ${chart.name}`,
    setting: decodeURI(instanceLocation).replace('#', path).replaceAll('/', '.'),
    message: error,
  }));
  return [...own, ...inner];
}

/** A key whose value is at fault is also reported as one that does not belong. */
function isAboutFaultyValue(error: JsonSchema.OutputUnit, all: readonly JsonSchema.OutputUnit[]): boolean {
  const [, key] = /^Property "(.*)" does not match (?:additional|unevaluated)/s.exec(error.error) ?? [];
  const below = `${decodeURI(error.instanceLocation)}/${key}/`;
  return key !== undefined && all.some(({ instanceLocation }) => `${decodeURI(instanceLocation)}/`.startsWith(below));
}

/** Indexing a large schema takes several times as long as validating, and `convert` validates thousands of inputs. */
const validators = new WeakMap<object, JsonSchema.Validator>();

function validatorOf(schema: object): JsonSchema.Validator {
  // Two charts in three have no schema.
  const { Validator } = createRequire(__filename)('@cfworker/json-schema') as typeof JsonSchema;
  const validator = validators.get(schema) ?? new Validator(asHelmReadsIt(schema), draftOf(schema), false);
  validators.set(schema, validator);
  return validator;
}

/** Since the draft of 2019 a `format` refuses nothing, and Go's patterns allow escapes that JavaScript's do not. */
function asHelmReadsIt(schema: object): object {
  const hasFormats = draftOf(schema) !== '2020-12';
  const inJavaScript = (pattern: string): string =>
    pattern.replaceAll('(?P<', '(?<').replace(/\\([^])/g, (escape, char: string) => {
      return /[_\W]/.test(char) && char < '\x7f' ? `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}` : escape;
    });
  return JSON.parse(JSON.stringify(schema), (key, value: unknown) => {
    if (key === 'patternProperties')
      return Object.fromEntries(entriesAt(value).map(([one, inner]) => [inJavaScript(one), inner]));
    if (typeof value !== 'string') return value;
    return key === 'pattern' ? inJavaScript(value) : key === 'format' && !hasFormats ? undefined : value;
  }) as object;
}

function draftOf(schema: object): JsonSchema.SchemaDraft {
  const [, draft] = /draft-0(\d)/.exec(textAt(schema, '$schema') ?? '') ?? [];
  return draft === undefined ? '2020-12' : draft === '4' ? '4' : '7';
}
