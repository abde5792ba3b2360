import type * as z from 'zod';
import { dnsLabel, dnsName } from '../../core/props';
import { alternatives, schemaAt } from '../../core/shape';
import { isList, isMap } from '../../kube/json';
import { claimOf, contextOf, holdsPassword, holdsPrivateKey, OUTSIDE, type Context } from '../../kube/secrets';
import { Code, literal } from './code';

/** Writes values as TypeScript. A password becomes a call that reads it from the environment. */
export class LiteralWriter {
  /** The path of each password, by the variable that stands for it. */
  readonly secrets = new Map<string, readonly string[]>();

  /** @param props The schema of the values, which tells the name of a Secret from a secret. */
  constructor(
    private readonly variablePrefix: string,
    private readonly props?: z.ZodType,
  ) {}

  write(value: unknown): string {
    return literal(this.withoutSecrets(value, [], OUTSIDE));
  }

  private withoutSecrets(value: unknown, path: readonly string[], context: Context): unknown {
    const below = (item: unknown, key: string | number): unknown =>
      this.withoutSecrets(item, [...path, String(key)], contextOf(value, key, context));
    if (isList(value)) return value.map(below);
    if (isMap(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, below(item, key)]));
    const isScalar = typeof value === 'number' || typeof value === 'string';
    if (!isScalar || !isSecret(String(value), context) || this.namesObject(path)) return value;
    const call = `fromEnvironment('${this.variableFor(path)}')`;
    return new Code(typeof value === 'number' ? `Number(${call})` : call);
  }

  private namesObject(path: readonly string[]): boolean {
    const schema = this.props && schemaAt(this.props, path);
    return schema !== undefined && alternatives(schema).some((form) => form === dnsName || form === dnsLabel);
  }

  private variableFor(path: readonly string[]): string {
    const words = [this.variablePrefix, ...path].join('_').replace(/([a-z])([A-Z])/g, '$1_$2');
    let name = words.replace(/\W+/g, '_').toUpperCase();
    while (this.secrets.has(name)) name += '_';
    this.secrets.set(name, path);
    return name;
  }
}

/** All that `check` reports, and under a credential's name also what looks like a variable: a password may. */
function isSecret(text: string, context: Context): boolean {
  const isNamed = claimOf(context.name) === 'credential' && !/^(true|false|)$/.test(text);
  return isNamed || holdsPassword(text, context) || holdsPrivateKey(text);
}
