/** Makes a function compute its result once for each argument, so that rules can share an index. */
export function shared<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, { result: Result }>();
  return (key) => {
    let entry = results.get(key);
    if (!entry) results.set(key, (entry = { result: compute(key) }));
    return entry.result;
  };
}
