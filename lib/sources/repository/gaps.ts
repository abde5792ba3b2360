import type { Gap } from './model';

/** What to print of all that could not be followed. */
export function describeGaps(gaps: readonly Gap[]): string[] {
  const section = (extent: Gap['extent'], heading: string): string[] => {
    const lines = gaps.filter((gap) => gap.extent === extent).map(({ where, message }) => `  ${where}: ${message}`);
    return lines.length > 0 ? [`${heading} (${lines.length}):`, ...lines] : [];
  };
  return [...section('all', 'Not followed'), ...section('part', 'Followed in part')];
}
