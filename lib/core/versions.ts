/** Upstream versions as data. Their branches are not in order, so code asks for a feature and never compares them. */
import type { IConstruct } from 'constructs';
import satisfies from 'semver/functions/satisfies';
import * as z from 'zod';
import { show } from '../kube/errors';
import { formatPath } from '../kube/field-path';
import { parseImage, type Image } from '../kube/image';
import { isList, isMap, valueAt } from '../kube/json';
import { Version } from '../kube/version';
import type { SettingProblem } from './component';
import { partsOf, type ImageChoice } from './image-props';
import type { Release } from './release';
import { availability, defaultOf, fieldsOf, schemaAt, unwrap } from './shape';

/** A row without `features` is a patch of the row above it, and keeps that one's features and `serves`. */
interface VersionRow {
  readonly images: Readonly<Record<string, Image>>;
  readonly features?: readonly string[];
  /** The features that a patch gains. */
  readonly adds?: readonly string[];
  /** The features that a patch loses. */
  readonly drops?: readonly string[];
  /** The releases of the program that its manifests work with beside its own, as a semver range. */
  readonly serves?: string;
}

/** Where the chart that a component stands for is published. */
export interface PublishedChart {
  readonly name: string;
  /** A chart repository, or the `oci://` folder that holds the chart. */
  readonly repository: string;
  /** Where the chart is usually installed. */
  readonly namespace: string;
  /** What the component provides by default, and so must the chart in its place. */
  readonly provides: readonly string[];
}

/** The version that one construct uses, and those that it could move to. */
export interface VersionInUse {
  readonly version: string;
  /** The newest that has the same minor version. */
  readonly newestPatch: string;
  readonly newest: string;
}

/** An image of the component's own program, as the user chose it. */
interface ChosenImage {
  /** What `imageFor` gave. */
  readonly reference: string;
  /** The `image` prop. */
  readonly choice: ImageChoice;
  /** Where that prop is. By default `image`. */
  readonly setting?: string;
}

type Table = Readonly<Record<string, VersionRow>>;
type NameIn<Data extends Table> = keyof Data & string;
type Listed<Row, Key extends string> = Row extends Record<Key, readonly (infer Name extends string)[]> ? Name : never;
type FeatureIn<Data extends Table> = Listed<Data[NameIn<Data>], 'features'> | Listed<Data[NameIn<Data>], 'adds'>;

/** One version: its row of the table, and a test for its features. */
export type Upstream<Data extends Table> = Omit<Data[NameIn<Data>], 'features' | 'adds' | 'drops'> & {
  readonly name: NameIn<Data>;
  readonly features: readonly FeatureIn<Data>[];
  readonly has: (feature: FeatureIn<Data>) => boolean;
};

export interface Versions<Data extends Table> {
  readonly names: readonly NameIn<Data>[];
  /** The schema of the `version` prop. Give it a default, and never change that. */
  readonly prop: z.ZodEnum<{ [Name in NameIn<Data>]: Name }>;
  readonly get: (name: NameIn<Data>) => Upstream<Data>;
  /** The table's last row. */
  readonly newest: Upstream<Data>;
  /** The versions that have a feature. */
  readonly having: (feature: FeatureIn<Data>) => NameIn<Data>[];
  /** Marks a prop as one that only the versions with a feature have. Refusals and reference tables both read this. */
  readonly needs: <Schema extends z.ZodType>(feature: FeatureIn<Data>, schema: Schema) => Schema;
  /** A problem for each prop, as the user gave them, that a version lacks. */
  readonly refusals: (schema: z.ZodType, props: unknown, name: NameIn<Data>) => SettingProblem[];
  /** A warning if an image's tag names a release that a version does not serve. A tag such as `latest` names none. */
  readonly unservedTag: (name: NameIn<Data>, image: ChosenImage) => SettingProblem[];
  /** Gives a component's field `upstream`, which `versionInUse` reads, and a notice if its props state no version. */
  readonly use: (release: Release, name: NameIn<Data>, props: unknown) => VersionInUse;
}

/**
 * @param table A row for each version, in ascending order.
 * @param chart With it, the refusal of another version says how to render the chart itself.
 */
export function defineVersions<const Data extends Table>(table: Data, chart?: PublishedChart): Versions<Data> {
  const names = Object.keys(table) as NameIn<Data>[];
  const rows = spellOut(table);
  const newest = names.reduce((_, later) => later);
  const get = (name: NameIn<Data>): Upstream<Data> => {
    const features = (rows.get(name)?.features ?? []) as FeatureIn<Data>[];
    return { ...table[name], name, features, has: (feature) => features.includes(feature) };
  };
  const having = (feature: FeatureIn<Data>): NameIn<Data>[] => names.filter((name) => get(name).has(feature));
  return {
    names,
    prop: z.enum(names).superRefine(
      (given, context) => {
        // In place of the enum's own complaint, which would only guess at a spelling.
        if (context.issues.splice(0).length > 0) context.addIssue(lackedVersion(given, names, chart));
      },
      { when: () => true },
    ),
    get,
    newest: get(newest),
    having,
    needs(feature, schema) {
      // A copy, since one schema may serve several props.
      const marked = schema.clone();
      availability.set(marked, having(feature));
      return marked;
    },
    refusals: (schema, props, name) => lacking(schema, props, name, []),
    unservedTag: (name, image) => unserved(rows, name, image),
    use(release, version, props) {
      if (valueAt(props, ['version']) === undefined) {
        const message = `is not stated, so it is ${version}, a default that never moves. Write version: '${version}' to keep it. The newest is ${newest}.`;
        release.declare({ notices: [{ where: release.node.path, setting: 'version', message }] });
      }
      return { version, newestPatch: names.findLast((name) => minorOf(name) === minorOf(version)) ?? version, newest };
    },
  };
}

/** What a component's `version` prop offers. */
export interface Offer {
  /** In ascending order. */
  readonly names: readonly string[];
  readonly newest: string;
  /** The default. */
  readonly standard?: string;
  /** Why a version that is not among the names is refused, and what to write in its place. */
  readonly refusal: (version: string) => string;
}

/** Reads a component's schema of props. Nothing for a component that has one version only. */
export function versionsOf(props: z.ZodType): Offer | undefined {
  const field = fieldsOf(props).get('version');
  const inner = field && unwrap(field);
  if (!field || !(inner instanceof z.ZodEnum)) return undefined;
  const names = inner.options.map(String);
  const standard = defaultOf(field);
  return {
    names,
    newest: names.reduce((_, later) => later),
    standard: typeof standard === 'string' ? standard : undefined,
    refusal: (version) => inner.safeParse(version, { jitless: true }).error?.issues[0]?.message ?? '',
  };
}

/** Nothing for a construct that is no component with several versions. */
export function versionInUse(construct: IConstruct): VersionInUse | undefined {
  const upstream: unknown = Reflect.get(construct, 'upstream');
  if (!isMap(upstream)) return undefined;
  const { version, newestPatch, newest } = upstream;
  const isWhole = typeof version === 'string' && typeof newestPatch === 'string' && typeof newest === 'string';
  return isWhole ? { version, newestPatch, newest } : undefined;
}

/** `1.18.0 - 1.18.12, 1.19.0 or 1.20.0`: three or more patches in a row are given by their ends. */
export function listVersions(names: readonly string[], conjunction = 'or'): string {
  const runs: string[][] = [];
  for (const name of names) {
    const run = runs.at(-1);
    const next = run?.at(-1)?.replace(/(?<=^\d+\.\d+\.)\d+$/, (patch) => String(Number(patch) + 1));
    if (run && next === name) run.push(name);
    else runs.push([name]);
  }
  const parts = runs.flatMap((run) => (run.length < 3 ? run : [`${run[0]} - ${run.at(-1)}`]));
  return [parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(` ${conjunction} `);
}

/** The refusal of a setting that only other versions have. */
export function notInVersion(version: string, having: readonly string[]): string {
  return `is not in version ${version}. Remove it, or set version to ${listVersions(having)}.`;
}

type Rows = ReadonlyMap<string, Required<Pick<VersionRow, 'features' | 'serves'>>>;

function spellOut(table: Table): Rows {
  let above: Pick<VersionRow, 'features' | 'serves'> = {};
  return new Map(
    Object.entries(table).map(([name, row]) => {
      const { features = [], serves } = row.features ? row : { ...above, ...row };
      const kept = [...features, ...(row.adds ?? [])].filter((feature) => !row.drops?.includes(feature));
      above = { features: kept, serves };
      const own = serves && satisfies(name, serves) ? [] : [name];
      return [name, { features: kept, serves: [serves, ...own].filter(Boolean).join(' || ') }];
    }),
  );
}

function minorOf(name: string): string {
  return name.split('.').slice(0, 2).join('.');
}

function lackedVersion(given: unknown, names: readonly string[], chart: PublishedChart | undefined): string {
  const version = typeof given === 'string' ? /^v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/.exec(given)?.[1] : undefined;
  if (version && names.includes(version)) return `${show(given)} is not known. Did you mean "${version}"?`;
  const refusal = `${show(given)} is not supported. Use ${listVersions(names)}.`;
  if (!version || !chart) return refusal;
  const { name, repository, namespace, provides } = chart;
  const source = repository.startsWith('oci://')
    ? `${repository}/${name}@${version}`
    : `${repository} ${name} --version ${version}`;
  const capabilities = provides.map((capability) => `'${capability}'`).join(', ');
  return [
    `${refusal} To run ${version}, render the chart itself, with the chart's own keys as its values:`,
    `    npx groundwork vendor ${source}`,
    `    new RenderedChart(cluster, '${name}', { path: 'charts/${name}', namespace: '${namespace}', provides: [${capabilities}], values: {} });`,
  ].join('\n');
}

function lacking(schema: z.core.$ZodType, value: unknown, version: string, path: PropertyKey[]): SettingProblem[] {
  const having = availability.get(schema);
  if (value !== undefined && having && !having.includes(version)) {
    return [{ setting: formatPath(path), message: notInVersion(version, having) }];
  }
  const entries = isList(value) ? [...value.entries()] : isMap(value) ? Object.entries(value) : [];
  return entries.flatMap(([key, item]) => {
    const field = schemaAt(schema, [key]);
    return field ? lacking(field, item, version, [...path, key]) : [];
  });
}

function unserved(
  rows: Rows,
  version: string,
  { reference, choice, setting = 'image' }: ChosenImage,
): SettingProblem[] {
  const tag = parseImage(reference)?.tag ?? '';
  const release = Version.parse(tag)?.toString();
  const rangeOf = (name: string): string => rows.get(name)?.serves ?? name;
  if (release === undefined || satisfies(release, rangeOf(version))) return [];

  const names = [...rows.keys()];
  const exact = names.filter((name) => `v${name}` === release);
  const serving = exact.length > 0 ? exact : names.filter((name) => satisfies(release, rangeOf(name)));
  const fix =
    serving.length > 0
      ? `Set version to ${listVersions(serving)}, which moves the images too.`
      : `Set version to ${listVersions(names)}, and leave the tag to it.`;
  const own = typeof choice === 'string' ? setting : `${setting}.tag`;
  return [
    {
      setting: partsOf(choice).tag === undefined ? 'cluster.images.overrides' : own,
      message: `${tag} would run with the roles, flags and CRDs of version ${version}, which serve ${rangeOf(version)}. ${fix}`,
    },
  ];
}
