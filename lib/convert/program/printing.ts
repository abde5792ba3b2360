import { constantText, isCall, type Piece, type Term } from './pieces';

/** The pieces for an action. Text that is written out in it, line breaks above all, is text like any other. */
export function printing(value: Term, line: number): Piece[] {
  const [first, ...args] = isCall(value, 'print', 'printf') ? value.args : [value];
  const format = constantText(first);
  const text = (part: string): Piece[] => (part === '' ? [] : [{ kind: 'text', text: part, line }]);
  if (format !== undefined && args.length === 0 && !(isCall(value, 'printf') && format.includes('%')))
    return text(format);
  const parts = isCall(value, 'printf') && format?.includes('\n') ? format.split(/(%[sdqv])/) : [];
  const isSplit =
    parts.length === args.length * 2 + 1 && parts.every((part, index) => index % 2 === 1 || !part.includes('%'));
  if (!isSplit) return [{ kind: 'print', value, line }];
  return parts.flatMap((part, index): Piece | Piece[] => {
    const arg = args[(index - 1) / 2];
    if (!arg) return text(part);
    return {
      kind: 'print',
      value: { kind: 'call', name: 'printf', args: [{ kind: 'constant', value: part }, arg] },
      line,
    };
  });
}
