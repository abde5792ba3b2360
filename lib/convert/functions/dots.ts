/** How a routine uses its dot, which decides its function's parameters. */
import { optional, UNKNOWN, type Type } from '../code/types';
import { userOf } from '../program/modules';
import { isCall, type Term } from '../program/pieces';
import type { Routine, Routines } from '../program/routines';

const BUILT_INS = ['Values', 'Release', 'Chart', 'Capabilities', 'Files', 'Template', 'Subcharts'];

export interface DotUse {
  /** The paths that it reads from the dot. */
  readonly paths: readonly (readonly string[])[];
  /** It also hands the dot on, or prints it. */
  readonly isWhole: boolean;
  /** It reads `.Values`, `.Release` or the like. */
  readonly isChart: boolean;
}

export function dotUseOf(routine: Routine, routines: Routines): DotUse {
  const isDot = (term: Term | undefined): boolean => term?.kind === 'variable' && term.binding === routine.dot;
  const paths = routine.terms.flatMap((term) => (term.kind === 'field' && isDot(term.of) ? [term.path] : []));
  const ignored = routine.terms.filter((term) => {
    const callee = term.kind === 'call' && isDot(term.args[1]) ? routines.includedBy(term) : undefined;
    return callee && !routines.isRecursive(callee) && isUnused(dotUseOf(callee, routines));
  });
  const isWhole = routine.terms.filter(isDot).length > paths.length + ignored.length;
  return { paths, isWhole, isChart: paths.some(([first = '']) => BUILT_INS.includes(first)) };
}

export function isUnused({ paths, isWhole }: DotUse): boolean {
  return paths.length === 0 && !isWhole;
}

export function contextOf({ module }: Routine): Type {
  return { kind: 'context', charts: [userOf(module)] };
}

/** The type of the dot of a helper that no template includes by name, though a value's text may. */
export function guessedDot(routine: Routine, { paths, isWhole, isChart }: DotUse, routines: Routines): Type {
  const passesDot = (term: Term): boolean => {
    const dot = term.kind === 'call' ? term.args[1] : undefined;
    const callee = routines.includedBy(term);
    const takesChart = isCall(term, 'tpl') || (callee !== undefined && dotUseOf(callee, routines).isChart);
    return takesChart && dot?.kind === 'variable' && dot.binding === routine.dot;
  };
  if (isChart || (paths.length === 0 && routine.terms.some(passesDot))) return contextOf(routine);
  if (isWhole) return UNKNOWN;
  const isContext = (name: string): boolean =>
    paths.some(([first, second = '']) => first === name && BUILT_INS.includes(second));
  const fields = paths.map(([name = '']) => [name, optional(isContext(name) ? contextOf(routine) : UNKNOWN)] as const);
  return { kind: 'struct', fields: new Map(fields) };
}
