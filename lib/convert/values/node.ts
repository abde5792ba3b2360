import type { Origin, StructType, Type, Use } from '../code/types';

/** A template that walks values without end would grow the tree without end. */
const DEEPEST = 12;

/** One of a chart's values, with all that is known of it. */
export class ValueNode implements Origin {
  readonly keys = new Map<string, ValueNode>();
  readonly uses = new Set<Use>();
  readonly destinations: Type[] = [];
  /** What it is in the defaults and in the example values. */
  readonly samples: unknown[] = [];
  readonly schemas: Record<string, unknown>[] = [];
  /** What a `range` over it gives, or its schema says of its items. */
  items?: ValueNode;
  default?: unknown;
  comment?: string;
  /** The folder of the chart whose `.Values` it is. */
  folder?: string;
  type?: Type;
  /** Its interface, if it is a map with known keys, or can be. */
  struct?: StructType;
  private readonly depth: number;

  constructor(
    readonly name: string,
    readonly parent?: ValueNode,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
  }

  key(name: string): ValueNode {
    const node = this.keys.get(name) ?? new ValueNode(name, this);
    this.keys.set(name, node);
    return node;
  }

  item(): ValueNode {
    return (this.items ??= new ValueNode('', this));
  }

  reach(name?: string): ValueNode[] {
    if (this.depth < DEEPEST) return [name === undefined ? this.item() : this.key(name)];
    this.uses.add('whole');
    return [];
  }

  /** For a map whose entries are all alike: what is known of any holds for each. */
  mergeKeysIntoItems(): void {
    for (const child of this.keys.values()) this.item().absorb(child);
    this.keys.clear();
  }

  private absorb(other: ValueNode): void {
    for (const use of other.uses) this.uses.add(use);
    this.destinations.push(...other.destinations);
    this.samples.push(...other.samples);
    for (const [name, child] of other.keys) this.key(name).absorb(child);
    if (other.items) this.item().absorb(other.items);
  }
}
