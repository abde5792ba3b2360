/**
 * From a loaded chart to a folder of TypeScript. The templates are translated twice: the first time notes what they do
 * with each value, which gives the values their types, and the second writes code that relies on those.
 */
import { GroundworkError } from '../kube/errors';
import { compareText, type JsonMap } from '../kube/json';
import type { LoadedChart } from './chart';
import { docComment } from './code/literals';
import { claimName, pascalCase } from './code/names';
import { link, runtimeValue } from './code/references';
import { UNKNOWN, type Type } from './code/types';
import { definitionModules } from './folder/definition';
import { indexDeclarations, licencesOf, testDeclarations, type Example } from './folder/entry';
import { Functions, type ChartFunction, type Difference } from './functions/functions';
import { Layouts } from './lift/layouts';
import type { Fallback } from './lift/place';
import { modulesOf } from './program/modules';
import { piecesIn } from './program/pieces';
import { isNotes, isRendered, Routines, type Routine } from './program/routines';
import { countValues, keyFacts, valuesDeclarations } from './values/declarations';
import { addEvidence } from './values/evidence';
import { inferTypes } from './values/infer';

export interface CompileOptions {
  /** Of the construct's class. */
  readonly name?: string;
  /** Values that the chart is known to take, and so its types must. */
  readonly samples?: readonly JsonMap[];
  /** The entries on the way to these stay text. */
  readonly asText?: readonly Difference[];
  /** The templates do not rely on the values' types, which a chart that rewrites its values can belie. */
  readonly isUntyped?: boolean;
  /** For the definition, which explains it. */
  readonly defaultSecrets?: string;
  /** For the test. */
  readonly example?: Example;
}

export interface Compiled {
  /** By their paths in the folder, and not yet formatted. */
  readonly files: Map<string, string>;
  readonly className: string;
  readonly fallbacks: readonly Fallback[];
  /** How many files of templates have given code. */
  readonly templates: number;
  readonly values: { readonly all: number; readonly typed: number };
  readonly valuesType: Type;
  readonly isUntyped: boolean;
  readonly replacesBuiltIns: boolean;
  /** Whether some checksum is of an object, where Helm's is of its text. */
  readonly hashesObjects: boolean;
}

export function compileChart(chart: LoadedChart, options: CompileOptions = {}): Compiled {
  const className = classNameOf(chart, options.name);
  const modules = modulesOf(chart);
  const routines = new Routines(modules);
  const layouts = new Layouts(routines);
  addEvidence(modules, options.samples ?? []);
  translate(routines, new Functions(routines, layouts, []));
  const interfaces = modules[0] ? inferTypes(modules[0].values) : new Map<string, never[]>();

  const declarations = new Map<string, string[]>();
  for (const module of modules) {
    declarations.set(`${module.folder}values`, valuesDeclarations(module, interfaces.get(module.folder) ?? []));
  }
  const values = countValues([...interfaces.values()].flat());
  const keys = new Map(modules.map((module) => [module, keyFacts(module)]));
  const valuesType = modules[0]?.values.type ?? UNKNOWN;
  if (options.isUntyped) for (const module of modules) module.values.type = UNKNOWN;
  const { templates, helpers, all } = translate(routines, new Functions(routines, layouts, options.asText ?? []));
  for (const one of all) {
    const { home } = one.routine;
    declarations.set(home, [...(declarations.get(home) ?? []), documented(one, all)]);
  }
  for (const [module, facts] of keys) {
    const isOwn = ({ routine }: ChartFunction): boolean => routine.module === module;
    const subcharts = modules.filter(({ parent }) => parent === module);
    const functions = { templates: templates.filter(isOwn), helpers: helpers.filter(isOwn) };
    const parts = { module, subcharts, ...functions, ...facts, defaultSecrets: options.defaultSecrets };
    for (const [path, own] of definitionModules(parts)) declarations.set(path, own);
  }
  declarations.set('index', indexDeclarations(chart, className));
  declarations.set('index.test', testDeclarations(options.example, modules[0]?.values.struct?.isOpen === true));

  const files = new Map([...declarations].map(([path, own]) => [`${path}.ts`, link(path, own)]));
  for (const module of modules)
    for (const [path, text] of licencesOf(module.chart)) files.set(module.folder + path, text);
  return {
    files,
    className,
    fallbacks: [
      ...new Map(all.flatMap((one) => one.fallbacks).map((one) => [`${one.template}:${one.line}`, one])).values(),
    ],
    templates: new Set(all.map(({ routine }) => routine.template)).size,
    values,
    valuesType,
    isUntyped: options.isUntyped ?? false,
    replacesBuiltIns: routines.replaceBuiltIns,
    hashesObjects: all.some(({ code }) => code.includes(runtimeValue('checksum'))),
  };
}

function documented({ routine, form, preamble, code }: ChartFunction, all: readonly ChartFunction[]): string {
  const isTwin = form === 'text' && all.some((other) => other.routine === routine && other.form === 'data');
  const own = routine.definition ? (routine.definition.comment ?? '') : `From ${routine.template.path}.`;
  return `${preamble ? `${preamble}\n` : ''}${docComment(isTwin ? 'The same as text, for where it is hashed, quoted or parsed.' : own)}${code}`;
}

function classNameOf(chart: LoadedChart, given: string | undefined): string {
  const name = claimName(new Set(['Values']), given ?? pascalCase(chart.name), `${pascalCase(chart.name)}Chart`);
  if (given === undefined || (name === given && /^[A-Z]\w*$/.test(given))) return name;
  throw new GroundworkError({ where: '--name', message: `"${given}" cannot name the class. Give one such as Shop.` });
}

/** The functions of the files that Helm renders, those that can be included by name, and all that there are. */
function translate(routines: Routines, functions: Functions): Record<'templates' | 'helpers' | 'all', ChartFunction[]> {
  const matters = (routine: Routine): boolean =>
    isNotes(routine)
      ? routines.haveEffects(routine.terms)
      : piecesIn(routine.body).some(
          (piece) => piece.kind !== 'note' && (piece.kind !== 'text' || piece.text.trim() !== ''),
        );
  const templates = functions.ofFiles(routines.all.filter((routine) => isRendered(routine) && matters(routine)));
  const used = functions.reachedFrom(templates);
  const callsByName = [...used].some(
    ({ code }) => code.includes(runtimeValue('tpl')) || code.includes(runtimeValue('include')),
  );
  const named = routines.all.filter((routine) => routine.definition ?? (!isRendered(routine) && matters(routine)));
  const helpers = callsByName ? functions.byName(named, used) : [];
  const order = new Map(routines.all.map((routine, index) => [routine, index]));
  const place = ({ routine }: ChartFunction): number => order.get(routine) ?? 0;
  const reached = [...functions.reachedFrom([...templates, ...helpers])];
  const all = reached.sort((a, b) => place(a) - place(b) || compareText(a.form, b.form));
  functions.shortenNames(all);
  return { templates, helpers, all };
}
