import { posix } from 'node:path';
import { chartsIn, type LoadedChart } from '../../chart';
import { nodesIn, operandsOf, type Block, type Node } from '../../template';
import { helpersOf } from '../interpreted';

/** One of the two ways through an `if`, a `with` or a `range`. */
export interface Branch {
  /** Its file and line. */
  readonly place: string;
  readonly isElse: boolean;
  /** Whether the chart has text for it. The others are compared too, but not counted. */
  readonly isWritten: boolean;
  /** It calls `fail`. */
  readonly refuses: boolean;
  /** The helper that it is in, if no template names that one. It counts only once it is seen to run. */
  readonly unusedHelper?: string;
}

/** For each block, the branch for a true condition and the one for a false. */
export type Branches = ReadonlyMap<Block, readonly [Branch, Branch]>;

export function branchesOf(chart: LoadedChart): Branches {
  const branches = new Map<Block, [Branch, Branch]>();
  function add(file: string, body: readonly Node[], unusedHelper?: string): void {
    for (const block of nodesIn(body)) {
      if (!('body' in block)) continue;
      const [only, more] = block.otherwise ?? [];
      // The `else` of an `else if` holds nothing but the next block.
      const isChain = only?.kind === block.kind && !more && only.position.end === block.position.end;
      const shared = { place: `${file}:${block.position.line}`, unusedHelper };
      branches.set(block, [
        { ...shared, isElse: false, isWritten: true, refuses: refuses(block.body) },
        { ...shared, isElse: true, isWritten: only !== undefined && !isChain, refuses: refuses(block.otherwise ?? []) },
      ]);
    }
  }

  const templates = chartsIn(chart)
    .flatMap((one) => one.templates)
    .filter(({ path }) => !posix.basename(path).startsWith('_'));
  const helpers = helpersOf(chart);
  const named = new Set(templates.flatMap(({ body }) => namesIn(body)));
  for (const name of named) for (const inner of namesIn(helpers.get(name)?.body ?? [])) named.add(inner);

  for (const { name, body } of templates) add(name, body);
  for (const [name, { file, body }] of helpers) add(file, body, named.has(name) ? undefined : name);
  return branches;
}

function refuses(body: readonly Node[]): boolean {
  const direct = body.filter(({ kind }) => kind === 'action');
  return operandsOf(direct).some((operand) => operand.kind === 'function' && operand.name === 'fail');
}

/** All that could be the name of a helper. */
function namesIn(body: readonly Node[]): string[] {
  return [
    ...nodesIn(body).flatMap((node) => (node.kind === 'template' ? node.name : [])),
    ...operandsOf(body).flatMap((operand) => (operand.kind === 'literal' ? String(operand.value) : [])),
  ];
}
