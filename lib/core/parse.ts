import * as z from 'zod';
import { formatPath } from '../kube/field-path';
import { valueAt } from '../kube/json';
import { conceal } from './conceal';
import { GroundworkError, show, suggest } from '../kube/errors';
import { fieldsOf, schemaAt } from './shape';

type Issue = z.core.$ZodIssue;

/** A problem with one setting, before it is known where that was written. */
export interface Fault {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** Validates props and fills in their defaults. Throws one error with every problem. */
export function parseProps<Config>(schema: z.ZodType<Config>, props: unknown, where: string): Config {
  const result = schema.safeParse(props, { reportInput: true, jitless: true });
  if (result.success) return result.data;
  throw new GroundworkError(
    faultsIn(schema, props).map(({ path, message }) => ({ where, setting: formatPath(path), message })),
  );
}

/** Everything that is wrong with some props. */
export function faultsIn(schema: z.ZodType, props: unknown): Fault[] {
  const { error } = schema.safeParse(props, { reportInput: true, jitless: true });
  const faults = error?.issues.flatMap((issue) => explain(issue, schema)) ?? [];
  return faults.map(({ path, message }) => ({ path, message: conceal(message, props, path) }));
}

const TYPE_NAMES = new Map([
  ['array', 'a list'],
  ['boolean', 'true or false'],
  ['int', 'a whole number'],
  ['number', 'a number'],
  ['object', 'a map'],
  ['string', 'text'],
]);

function explain(issue: Issue, root: z.ZodType): Fault[] {
  const { path } = issue;
  if (issue.code === 'unrecognized_keys') {
    const known = [...fieldsOf(schemaAt(root, path) ?? root).keys()];
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: known.includes(key)
        ? 'does not go with the settings beside it. Remove it.'
        : `is not a setting. ${suggest(key, known)}`,
    }));
  }
  if (issue.code === 'invalid_union') {
    // The form that has the value's own type is the one that was meant.
    const meant = issue.errors.find((issues) => !issues.every(isWrongForm));
    if (meant) return meant.flatMap((inner) => explain({ ...inner, path: [...path, ...inner.path] }, root));
  }
  return [{ path, message: describe(issue) }];
}

function isWrongForm(issue: Issue): boolean {
  return issue.path.length === 0 && (issue.code === 'invalid_type' || issue.code === 'invalid_value');
}

function describe(issue: Issue): string {
  const discriminator = issue.code === 'invalid_union' ? issue.discriminator : undefined;
  const value = discriminator === undefined ? issue.input : valueAt(issue.input, [discriminator]);
  const wanted = expectation(issue);
  if (wanted === undefined) return issue.message;
  if (value === undefined) return `is missing. It must be ${wanted}.`;
  const choices = choicesOf(issue);
  if (typeof value === 'string' && choices.length > 1) return `${show(value)} is not known. ${suggest(value, choices)}`;
  return `must be ${wanted}, not ${show(value)}.`;
}

function choicesOf(issue: Issue): string[] {
  if (issue.code === 'invalid_union') return issue.errors.flat().flatMap(choicesOf);
  return issue.code === 'invalid_value' ? issue.values.map(String) : [];
}

/** What the value should have been. Nothing where a refinement has worded the whole message. */
function expectation(issue: Issue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return TYPE_NAMES.get(issue.expected) ?? issue.expected;
    case 'invalid_value':
      return issue.values.map(show).join(' or ');
    case 'invalid_union':
      if (issue.discriminator !== undefined) return issue.message.replace(/^.*Expected /, 'one of ');
      return issue.errors.flatMap((issues) => issues.map(expectation)).join(' or ');
    case 'too_small':
      return bound(issue.inclusive === false ? 'more than' : 'at least', issue.minimum, issue.origin);
    case 'too_big':
      return bound(issue.inclusive === false ? 'less than' : 'at most', issue.maximum, issue.origin);
    case 'custom':
      return typeof issue.params?.expected === 'string' ? issue.params.expected : undefined;
    default:
      return undefined;
  }
}

function bound(relation: string, limit: number | bigint, origin: string): string {
  const plural = limit === 1 ? '' : 's';
  if (origin === 'string') return `${relation} ${limit} character${plural} long`;
  return origin === 'array' ? `a list of ${relation} ${limit} item${plural}` : `${relation} ${limit}`;
}
