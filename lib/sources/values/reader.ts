import { isDeepStrictEqual } from 'node:util';
import type { Construct } from 'constructs';
import type * as z from 'zod';
import type { ClusterFacts, ClusterProps } from '../../core/cluster-props';
import { GroundworkError, show, type Problem } from '../../kube/errors';
import { deepCopy, isMap } from '../../kube/json';
import type { SourceDocument } from '../../yaml/documents';
import { Draft, type ReadOptions } from './draft';
import { helmInput, type ValuesInput } from './input';
import type { Packaging } from './installations/installation';
import { sortOutKeys } from './keys';
import { Layers, mergeValues } from './layers';
import type { Dialect } from '../../yaml/nodes';
import { settingsOf, type Row, type Rows } from './rows';
import { outOfUmbrella } from './umbrella';
import { variablesIn } from './variables';
import { VERSION_FLAG, versionsOf } from './version';

export type { ValuesInput };

/** What a chart's values come to. */
export interface ReadValues<Props> {
  /** The id to give the construct. */
  readonly id: string;
  readonly props: Props;
  /** The facts that the values state, for the `Cluster`. */
  readonly cluster: ClusterProps;
  /** Values that were accepted but have no effect, and what the input refers to but does not hold. */
  readonly warnings: readonly Problem[];
  /** @internal The warnings about what the input refers to but does not hold. */
  readonly _unseen: readonly Problem[];
  /** Restates a problem with a prop in terms of the key, file and line that it came from. */
  trace(problem: Problem): Problem;
  /** @internal The file and line that gave a field of a finished object its value, where that can be told. */
  _placeOf(field: readonly PropertyKey[], value: unknown): string | undefined;
}

/** How a chart's values map to a construct's props. */
export interface ChartMapping<Props> {
  /** The component's name on the command line, and the default release name. */
  readonly name: string;
  readonly construct: new (scope: Construct, id: string, props: Props) => Construct;
  readonly props: z.ZodType<unknown, Props>;
  /** A row for each key of the chart. It repeats no type and no default. */
  readonly keys: Rows;
  /** The rows for one input, where versions or forms of the chart read a key differently. By default `keys`. */
  readonly keysFor?: (draft: Draft) => Rows;
  /** A second chart that `keysFor` reads, for the manual. */
  readonly otherChart?: { readonly title: string; readonly keys: () => Rows };
  /** What props come to in a cluster, where facts decide some defaults. `migrate` drops a prop that adds nothing. */
  readonly meaning?: (props: unknown, facts: ClusterFacts) => unknown;
  /** The chart looks up objects of the cluster, so `prepare` gets those of the input too. */
  readonly looksUp?: boolean;
  readonly dialect?: Dialect;
  /** How a product packages the chart, if the component is that product's. */
  readonly packaging?: Packaging;
  /** Brings input of another form, such as a wrapper chart's, to documents of these keys. */
  readonly prepare?: (documents: readonly SourceDocument[], options: ReadOptions) => SourceDocument[];
  /** Reads what depends on several keys, or on the release's name and namespace. */
  readonly finish?: (draft: Draft) => void;
}

/** Reads a chart's values, later inputs over earlier ones, into props. Throws one error with every problem. */
export interface ValuesReader<Props> {
  (inputs: ValuesInput | readonly ValuesInput[], options?: ReadOptions): ReadValues<Props>;
  readonly mapping: ChartMapping<Props>;
}

export function valuesReader<Props>(mapping: ChartMapping<Props>): ValuesReader<Props> {
  const read = (inputs: ValuesInput | readonly ValuesInput[], given: ReadOptions = {}): ReadValues<Props> => {
    const { documents, options, ...input } = helmInput([inputs].flat(), given, mapping);
    const standard = versionsOf(mapping.props)?.standard;
    const start = (sources: readonly SourceDocument[]): { layers: Layers; draft: Draft; keys: Rows } => {
      const layers = new Layers(sources);
      const draft = new Draft(options.release ?? mapping.name, options, mapping.props, layers);
      if (standard) draft.props.version = standard;
      draft.set('version', options.chartVersion, VERSION_FLAG);
      return { layers, draft, keys: mapping.keysFor?.(draft) ?? mapping.keys };
    };
    const whole = start(mapping.prepare?.(documents, options) ?? documents);
    const umbrella = outOfUmbrella(whole.layers, mapping.name, whole.keys);
    const { layers, draft, keys } = umbrella ? start(umbrella.documents) : whole;
    draft.warnings.push(...(umbrella?.warnings ?? []));

    const rows = sortOutKeys(draft, layers.merged, keys, mapping.props);
    const unseen = [...input.unseen, ...variablesIn(draft, layers.merged)];
    for (const [key, row] of rows) readRow(draft, key, row);
    mapping.finish?.(draft);
    // The default was there for the rows alone.
    if (standard && !draft.origins.has('version')) delete draft.props.version;
    const problems = draft.validate();
    // What could not be read is the likely cause of a missing or malformed value.
    if (problems.length > 0) throw new GroundworkError([...problems, ...unseen]);

    return {
      id: draft.id,
      // The schema has just accepted them.
      props: draft.props as Props,
      cluster: draft.facts,
      warnings: [...unseen, ...draft.warnings],
      _unseen: unseen,
      _placeOf: (field, value) => layers.locate(layers.sourceOf(field, value) ?? []),
      trace: (problem) => (problem.setting ? draft.trace(problem.setting.split('.'), problem.message) : problem),
    };
  };
  return Object.assign(read, { mapping });
}

export function isValuesReader(value: unknown): value is ValuesReader<object> {
  return typeof value === 'function' && 'mapping' in value;
}

function readRow(draft: Draft, key: string, row: Row): void {
  // Even a key that was not given names its settings, for the message that one of them is missing.
  for (const setting of settingsOf(row)) if (!draft.origins.has(setting)) draft.origins.set(setting, key);
  const value = draft.value(key);
  if (typeof row === 'string') draft.set(row, value, key);
  else if ('to' in row) draft.set(row.to, draft.read(key, row.read), key);
  else if ('unused' in row && differs(value, row.default)) draft.warn(key, `has no effect: ${row.unused}.`);
  else if ('refused' in row && differs(value, row.default)) {
    draft.refuse(key, `${show(value)} is not supported. ${row.refused}`);
  }
}

function differs(value: unknown, standard: unknown): boolean {
  if (value === undefined || value === null) return false;
  // A map is merged into the chart's own.
  if (isMap(value) && (standard === undefined || isMap(standard))) {
    const base = isMap(standard) ? standard : {};
    return !isDeepStrictEqual(deepCopy(mergeValues(base, value)), deepCopy(base));
  }
  const printed = typeof value === 'number' && typeof standard === 'string' ? String(value) : value;
  return !isDeepStrictEqual(deepCopy(printed), deepCopy(standard));
}
