/** The flag `--feature-gates`, as programs built on Kubernetes' libraries read it. */

/** One item of the flag, with the booleans that Go's `ParseBool` takes. */
const ENTRY = /^\s*(\w+)\s*=\s*(?:(1|t|T|true|True|TRUE)|0|f|F|false|False|FALSE)\s*$/;

const entriesOf = (flag: string): string[] => flag.split(',').filter(Boolean);

/** The items that would stop a program. */
export function malformedGates(flag: string): string[] {
  return entriesOf(flag).filter((entry) => !ENTRY.test(entry));
}

/** The gates that a flag names. The last mention wins. */
export function parseGates(flag: string): Map<string, boolean> {
  return new Map(
    entriesOf(flag).flatMap((entry) => {
      const [, name, on] = ENTRY.exec(entry) ?? [];
      return name === undefined ? [] : [[name, on !== undefined] as const];
    }),
  );
}
