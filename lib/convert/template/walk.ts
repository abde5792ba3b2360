import type { Node, Operand, Pipeline } from './ast';

/** Every node of a body, those inside blocks included, in the order of the source. */
export function nodesIn(body: readonly Node[]): Node[] {
  return body.flatMap((node) =>
    'body' in node ? [node, ...nodesIn(node.body), ...nodesIn(node.otherwise ?? [])] : node,
  );
}

/** Every operand of a pipeline, those in parentheses included. */
export function operandsIn(pipeline: Pipeline): Operand[] {
  const within = (operand: Operand): Operand[] => {
    if (operand.kind === 'chain') return [operand, ...within(operand.target)];
    return operand.kind === 'pipeline' ? [operand, ...operandsIn(operand)] : [operand];
  };
  return pipeline.commands.flatMap(({ operands }) => operands.flatMap(within));
}

/** Every operand in a body. */
export function operandsOf(body: readonly Node[]): Operand[] {
  return nodesIn(body).flatMap((node) => ('pipeline' in node && node.pipeline ? operandsIn(node.pipeline) : []));
}

/** Whether it has only white space and comments. Such a `define` never replaces another of its name. */
export function isBlank(body: readonly Node[]): boolean {
  return body.every((node) => node.kind === 'comment' || (node.kind === 'text' && node.text.trim() === ''));
}
