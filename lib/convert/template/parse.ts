/** Go's text/template syntax. Whether a function exists is for the caller to say. */
import type { Block, Definition, Invocation, Node, Pipeline, Template } from './ast';
import { Cursor } from './cursor';
import { parsePipeline, stringOf } from './pipelines';
import type { Token } from './tokens';

/** `name` is the place that a `GroundworkError` gives for a mistake. */
export function parseTemplate(source: string, name: string): Template {
  const parser = new Parser(new Cursor(source, name));
  return { name, source, body: parser.file(), definitions: parser.definitions };
}

class Parser {
  readonly definitions: Definition[] = [];
  private loops = 0;

  constructor(private readonly cursor: Cursor) {}

  file(): Node[] {
    const nodes: Node[] = [];
    for (;;) {
      const keyword = this.listInto(nodes);
      if (keyword === undefined) return nodes;
      if (keyword.text !== 'define') this.cursor.fail(keyword, `{{ ${keyword.text} }} belongs to no block`);
      const name = this.name();
      this.close();
      const above = nodes.findLastIndex((node) => node.kind !== 'text' || /\S|\n[^]*\n/.test(node.text));
      const comment = nodes[above];
      const isOwn =
        comment?.kind === 'comment' && comment.position.offset > (this.definitions.at(-1)?.position.end ?? -1);
      if (isOwn) nodes.splice(above, 1);
      this.define(keyword, name, isOwn ? comment.text : undefined);
    }
  }

  /** Adds nodes up to a keyword that ends them, which is returned with the offset of its braces. */
  private listInto(nodes: Node[]): Token | undefined {
    const { cursor } = this;
    for (let token = cursor.next(); token.kind !== 'end of file'; token = cursor.next()) {
      if (token.kind === 'text' || token.kind === 'comment') {
        nodes.push({ kind: token.kind, text: token.text, position: cursor.since(token) });
        continue;
      }
      const keyword = cursor.take('word', 'end') ?? cursor.take('word', 'else') ?? cursor.take('word', 'define');
      if (keyword) return { ...keyword, offset: token.offset };
      nodes.push(this.action(token));
    }
    return undefined;
  }

  private action(open: Token): Node {
    const { cursor } = this;
    for (const kind of ['if', 'with', 'range'] as const) if (cursor.take('word', kind)) return this.block(open, kind);
    for (const kind of ['break', 'continue'] as const) {
      if (!cursor.take('word', kind)) continue;
      if (this.loops === 0) cursor.fail(open, `{{ ${kind} }} stands outside a range`);
      this.close();
      return { kind, position: cursor.since(open) };
    }
    if (cursor.take('word', 'template')) return this.invocation(open);
    if (cursor.take('word', 'block')) {
      const invocation = this.invocation(open);
      this.define(open, invocation.name);
      return invocation;
    }
    return { kind: 'action', pipeline: this.pipeline(), position: cursor.since(open) };
  }

  private invocation(open: Token): Invocation {
    const name = this.name();
    const pipeline = this.cursor.take('close') ? undefined : this.pipeline();
    return { kind: 'template', name, pipeline, position: this.cursor.since(open) };
  }

  private block(open: Token, kind: Block['kind']): Block {
    const { cursor } = this;
    const declared = cursor.variables.length;
    const pipeline = this.pipeline(kind === 'range');
    const body: Node[] = [];
    const loops = this.loops;
    if (kind === 'range') this.loops++;
    const keyword = cursor.nested(() => this.listInto(body));
    this.loops = loops;

    let otherwise: Node[] | undefined;
    if (keyword?.text !== 'else') this.end(open, keyword);
    else if (kind !== 'range' && cursor.take('word', kind))
      otherwise = [cursor.nested(() => this.block(keyword, kind))];
    else {
      this.close();
      otherwise = this.listToEnd(open);
    }
    cursor.variables.length = declared;
    return { kind, pipeline, body, otherwise, position: cursor.since(open) };
  }

  private define(open: Token, name: string, comment?: string): void {
    const { cursor, loops } = this;
    const { variables } = cursor;
    [cursor.variables, this.loops] = [['$'], 0];
    const body = this.listToEnd(open);
    [cursor.variables, this.loops] = [variables, loops];
    this.definitions.push({ name, body, comment, position: cursor.since(open) });
  }

  private listToEnd(open: Token): Node[] {
    const nodes: Node[] = [];
    const keyword = this.cursor.nested(() => this.listInto(nodes));
    this.end(open, keyword);
    return nodes;
  }

  private end(open: Token, keyword: Token | undefined): void {
    if (keyword === undefined) this.cursor.fail(open, 'this block has no {{ end }}');
    if (keyword.text !== 'end') this.cursor.fail(keyword, `expected {{ end }}, and found {{ ${keyword.text} }}`);
    this.close();
  }

  private name(): string {
    return stringOf(this.cursor, this.cursor.expect('string', 'a name in quotes'));
  }

  private pipeline(isRange: boolean = false): Pipeline {
    const pipeline = parsePipeline(this.cursor, isRange);
    this.close();
    return pipeline;
  }

  private close(): void {
    this.cursor.expect('close', '"}}"');
  }
}
