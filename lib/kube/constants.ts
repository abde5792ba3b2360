/**
 * Most of a tenant is the same in every tenant. Marked as a constant, such a part is not copied into each
 * object, and is checked and turned into YAML once.
 */
const constants = new WeakSet<object>();

/** Marks a map or a list of plain JSON, without undefined entries, that nothing will change. */
export function constant<T extends object>(value: T): T {
  constants.add(value);
  return value;
}

export function isConstant(value: unknown): value is object {
  return typeof value === 'object' && value !== null && constants.has(value);
}
