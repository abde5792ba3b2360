const FLAG = /^--?[A-Za-z][\w.-]*(?=$|[= ])/;

/** `--mtu` of `--mtu=1400`; nothing for an argument that is no flag. */
export function flagName(argument: string): string | undefined {
  return FLAG.exec(argument)?.[0];
}

/** Arguments with each flag joined to a value that follows it: `--mtu 1400`. A script stays by itself. */
export function joinFlags(args: readonly string[]): string[] {
  const joined: string[] = [];
  for (const argument of args) {
    const last = joined.at(-1);
    const awaitsValue = last !== undefined && flagName(last) === last && !/^-[a-z]*c$/.test(last);
    if (awaitsValue && !/^--?[A-Za-z]/.test(argument)) joined.push(`${joined.pop() ?? ''} ${argument}`);
    else joined.push(argument);
  }
  return joined;
}
