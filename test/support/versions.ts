/** A component's default version, and then the last patch of each minor version. */
export function minorsOf<Name extends string>(names: readonly Name[], standard: Name): Name[] {
  const last = new Map(names.map((name) => [name.split('.', 2).join(), name]));
  return [...new Set([standard, ...last.values()])];
}
