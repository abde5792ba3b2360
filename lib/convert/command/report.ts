import { counted } from '../../core/counted';
import type { Failed, Mismatch, Verdict } from '../compare';
import type { Compiled } from '../compile';

/** What `convert` has found and done. `--format json` prints it as it is. */
export interface Report {
  readonly chart: string;
  readonly version: string;
  readonly folder: string;
  readonly inputs: {
    readonly rendered: number;
    readonly refused: number;
    /** Those of the refused that the user gave. */
    readonly refusedFiles: readonly Failed[];
    readonly skipped: readonly Failed[];
  };
  readonly branches: { readonly all: number; readonly entered: number; readonly missed: readonly string[] };
  readonly differences: readonly { readonly template: string; readonly input: string; readonly message: string }[];
  /** Only if files were written. */
  readonly code?: {
    readonly className: string;
    readonly files: number;
    readonly templates: number;
    readonly fallbacks: Compiled['fallbacks'];
    readonly values: Compiled['values'];
    readonly hashesObjects: boolean;
    readonly isUntyped: boolean;
    readonly conflicts: readonly string[];
  };
}

const MAX_DIFFERENCES = 20;

export function findingsOf(
  verdict: Verdict,
  files: readonly string[],
): Pick<Report, 'inputs' | 'branches' | 'differences'> {
  const { rendered, refused, skipped, branches, missed, mismatches } = verdict;
  return {
    inputs: {
      rendered,
      refused: refused.length,
      refusedFiles: refused.filter(({ name }) => files.includes(name)),
      skipped,
    },
    branches: {
      all: branches,
      entered: branches - missed.length,
      missed: missed.map(({ place, isElse }) => (isElse ? `${place} else` : place)),
    },
    differences: mismatches.map(({ template, message, case: { name } }: Mismatch) => ({
      template,
      input: name,
      message,
    })),
  };
}

export function reportLines({ chart, version, folder, inputs, branches, differences, code }: Report): string[] {
  const compared = `${counted(inputs.rendered + inputs.refused, 'input')}${inputs.refused ? `, of which both refuse ${inputs.refused}` : ''}`;
  const more = differences.length - MAX_DIFFERENCES;
  return [
    ...(code
      ? [
          `${chart} ${version} is now the class ${code.className} in ${folder} (${counted(code.files, 'file')}).`,
          ...codeLines(code),
        ]
      : []),
    ...differences
      .slice(0, MAX_DIFFERENCES)
      .map(({ template, input, message }) => `${template}, with ${input}: ${message}`),
    ...(more > 0 ? [`... and ${more} more.`] : []),
    differences.length > 0
      ? `The code differs from Helm in ${counted(differences.length, 'place')}.`
      : `Equal to Helm on ${compared}.`,
    `Branches compared: ${share(branches.entered, branches.all)}.${branches.missed.length > 0 ? ' --format json lists the others.' : ''}`,
    ...inputs.refusedFiles.map(({ name, reason }) => `Both refuse ${name}: ${reason.replace(/\s+/g, ' ')}`),
    ...inputs.skipped
      .slice(0, 3)
      .map(({ name, reason }) => `Not compared, since Helm fails on ${name}: ${innermost(reason)}`),
    ...(code?.conflicts ?? []).map((conflict) => `Conflict: ${conflict}`),
  ];
}

function codeLines({ templates, fallbacks, values, hashesObjects, isUntyped }: NonNullable<Report['code']>): string[] {
  const withText = new Set(fallbacks.map(({ template }) => template)).size;
  return [
    `Values with a type: ${share(values.typed, values.all)}.`,
    `Templates that are objects throughout: ${share(templates - withText, templates)}.${withText ? ' These places stay text:' : ''}`,
    ...fallbacks.map(({ template, line, reason }) => `  ${template}:${line}: ${reason}`),
    ...(isUntyped
      ? ['The templates read values with field(): code that relied on their types differed from Helm.']
      : []),
    ...(hashesObjects
      ? ['Checksums are now made of objects, so pods that carry one restart once when you switch.']
      : []),
  ];
}

function share(part: number, whole: number): string {
  return `${part} of ${whole}${whole > 0 ? ` (${Math.floor((100 * part) / whole)}%)` : ''}`;
}

/** Helm names every helper on the way to a failure. */
function innermost(reason: string): string {
  return reason.replace(/\n.*/s, '').replace(/^.*error calling include: /, '');
}
