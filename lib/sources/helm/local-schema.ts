/** A chart's `values.schema.json` without what Helm would fetch. */
import { isList, isMap, valueAt, type JsonMap } from '../../kube/json';

const OWN_ADDRESS = 'file:///values.schema.json';
const REFERENCES = ['$ref', '$dynamicRef'];

/** Makes each reference to another document accept any value. Returns whether the schema had one. */
export function dropRemoteReferences(schema: unknown): boolean {
  const own = new Set<string | undefined>([OWN_ADDRESS]);
  walk(schema, OWN_ADDRESS, (_, base) => {
    own.add(base);
    return false;
  });
  return walk(schema, OWN_ADDRESS, (node, base, loosened) => {
    const remote = [...REFERENCES, '$schema'].filter((key) => {
      const address = node[key];
      if (typeof address !== 'string') return false;
      // Helm has the standard's own schemas built in.
      return key === '$schema' ? !/^https?:\/\/json-schema\.org\//.test(address) : !own.has(documentOf(address, base));
    });
    // Here a part that accepts more could make the whole accept less.
    const strict = loosened.filter((key) => ['not', 'if', 'oneOf'].includes(key) && !isMap(valueAt(node, ['oneOf'])));
    if (strict.includes('oneOf')) node.allOf = [...(isList(node.allOf) ? node.allOf : []), { anyOf: node.oneOf }];
    for (const key of [...remote, ...strict]) Reflect.deleteProperty(node, key);
    return remote.length > 0;
  });
}

/** @param loosened The keys below which a visit has returned true. */
type Visit = (node: JsonMap, base: string, loosened: readonly string[]) => boolean;

function walk(node: unknown, outer: string, visit: Visit): boolean {
  if (isList(node)) return node.map((item) => walk(item, outer, visit)).includes(true);
  if (!isMap(node)) return false;
  const id = node.$id ?? node.id;
  const base = (typeof id === 'string' ? documentOf(id, outer) : undefined) ?? outer;
  const loosened = Object.keys(node).filter((key) => walk(node[key], base, visit));
  return visit(node, base, loosened) || loosened.length > 0;
}

function documentOf(address: string, base: string): string | undefined {
  const [document = ''] = address.split('#');
  if (document === '') return base;
  return URL.canParse(document, base) ? new URL(document, base).href : undefined;
}
