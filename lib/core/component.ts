import { ApiObject, App, Chart } from 'cdk8s';
import type { Construct } from 'constructs';
import type * as z from 'zod';
import { deepCopy, valueAt } from '../kube/json';
import type { KindTypes } from '../kube/kind-types';
import type { Manifest } from '../kube/manifest';
import type { KubeObject } from '../kube/object';
import { GroundworkError, throwIfAny, type Problem } from '../kube/errors';
import { parseProps } from './parse';
import { Release, type ReleaseProps } from './release';
import { release as releaseProp } from './release-props';
import { fieldsOf } from './shape';
import type { WarningRule } from './warning-rules';

/** A problem with one of a component's props, or with a fact of its cluster (`cluster.controlPlane`). */
export type SettingProblem = Required<Omit<Problem, 'where'>>;

/** An object to edit, typed by its kind if that is one of Kubernetes' own. */
export type ObjectOf<Kind extends string> = Manifest<Kind extends keyof KindTypes ? KindTypes[Kind] : KubeObject>;

/** A release built from validated props. Extend it to write a component of your own. */
export abstract class Component<Config> extends Release {
  /** The props, validated and with their defaults. */
  protected readonly config: Config;

  protected constructor(
    scope: Construct,
    id: string,
    schema: z.ZodType<Config>,
    props: unknown,
    release: ReleaseProps = {},
  ) {
    super(scope, id, release);
    this.config = parseProps(schema, props, this.node.path);
    // A component of a user's may have a `release` of another meaning.
    const settings = valueAt(this.config, ['release']);
    if (settings && fieldsOf(schema).get('release') === releaseProp) {
      this._declared.settings = { ...this._declared.settings, ...deepCopy(releaseProp.parse(settings)) };
    }
  }

  /** One of the component's objects, to edit or patch. The kit makes those of Kubernetes' own kinds, with their types. */
  override object<Kind extends keyof KindTypes>(kind: Kind, name: string, namespace?: string): ObjectOf<Kind>;
  override object(kind: string, name: string, namespace?: string): ApiObject;
  override object(kind: string, name: string, namespace?: string): ApiObject {
    return super.object(kind, name, namespace);
  }

  override deleteHooks(): KubeObject[] {
    // A tree of their own keeps hooks out of any app's output, a stock one's included.
    const scope = new Chart(new App(), 'hooks');
    this.defineDeleteHooks?.(scope);
    return scope.node.children.flatMap((child) => (ApiObject.isApiObject(child) ? (child.toJson() as KubeObject) : []));
  }

  /** Creates the delete hooks directly in `scope`. It runs only when they are asked for. */
  protected defineDeleteHooks?(scope: Construct): void;

  /** Refuses settings that the schema alone cannot judge, all in one error. Does nothing for an empty list. */
  protected refuse(problems: readonly SettingProblem[]): void {
    throwIfAny(problems.map((problem) => ({ where: this.node.path, ...problem })));
  }

  /** A fact that the component cannot do without: its value, or an error that says where to state it. */
  protected needed<T>(value: T | undefined, setting: string, why: string): T {
    if (value !== undefined) return value;
    throw new GroundworkError({ where: this.node.path, setting, message: `is missing. ${why}` });
  }

  /** Reports a setting that works but is likely a mistake. */
  protected warn(setting: string, message: string, rule?: WarningRule): void {
    this.declare({ warnings: [{ where: this.node.path, setting, message, rule }] });
  }
}
