/** JSON as bytes, with large parts that are decoded only if something reads them. */
import { valueAt } from '../../kube/json';

export type Path = readonly (string | number)[];

interface Head {
  readonly root: unknown;
  /** The parts follow the head's line in this order. Text is there as it is, and anything else as JSON. */
  readonly parts: readonly { readonly path: Path; readonly bytes: number; readonly isText: boolean }[];
}

export function pack(root: object, lazy: readonly Path[]): Buffer {
  const values = lazy.map((path) => valueAt(root, path));
  const contents = values.map((value) => Buffer.from(typeof value === 'string' ? value : JSON.stringify(value)));
  const parts = lazy.map((path, index) => ({
    path,
    bytes: contents[index]?.length ?? 0,
    isText: typeof values[index] === 'string',
  }));
  // A map has one such part at most.
  const holders = new Map<unknown, unknown>(lazy.map((path) => [valueAt(root, path.slice(0, -1)), path.at(-1)]));
  // Null keeps the key in its place.
  const head = JSON.stringify({ root, parts } satisfies Head, function (this: unknown, key, value: unknown) {
    return holders.get(this) === key ? null : value;
  });
  return Buffer.concat([Buffer.from(`${head}\n`), ...contents]);
}

export function unpack(packed: Buffer): unknown {
  let offset = packed.indexOf('\n') + 1;
  const { root, parts } = JSON.parse(packed.toString('utf8', 0, offset)) as Head;
  for (const { path, bytes, isText } of parts) {
    const content = packed.subarray(offset, (offset += bytes));
    let value: unknown;
    const get = (): unknown => (value ??= isText ? content.toString() : JSON.parse(content.toString()));
    Object.defineProperty(valueAt(root, path.slice(0, -1)), path.at(-1) ?? '', { get, enumerable: true });
  }
  return root;
}
