/** The comments of a values.yaml, by the keys that they describe. */

const KEY = /^( *)(?:"([^"]*)"|'([^']*)'|([^\s#"'-][^#]*?)):(?: +(.*))?$/;
/** As Bitnami's charts have them, often for several keys above the first. */
const PARAMETER = /^\s*@param ([\w.-]+) (?:\[[^\]]*\] )?(.*)/;

export function commentsOf(text: string): [path: string[], comment: string][] {
  const found = new Map<string, { path: string[]; lines: string[] }>();
  const add = (path: string[], lines: readonly string[]): void => {
    const entry = found.get(path.join('\n')) ?? { path, lines: [] };
    entry.lines.push(...lines);
    found.set(path.join('\n'), entry);
  };
  let keys: { column: number; name: string }[] = [];
  let above: string[] = [];
  /** Lines deeper than this belong to a list or a text. */
  let opaqueBelow = Infinity;
  for (const line of text.split(/\r?\n/)) {
    const column = line.search(/\S/);
    const last = keys.at(-1);
    if (column < 0) above = [];
    if (column < 0 || column > opaqueBelow) continue;
    if (line[column] === '#') {
      const comment = line.slice(column).replace(/^#+ ?/, '');
      const [, path, description = ''] = PARAMETER.exec(comment) ?? [];
      if (path) add(path.split('.'), [description]);
      else if (!/^\s*(?:@|yaml-language-server)/.test(comment)) above.push(comment.replace(/^-- ?/, ''));
      continue;
    }
    const [, spaces, double, single, plain, value = ''] = KEY.exec(line) ?? [];
    if (spaces === undefined) {
      [above, opaqueBelow] = [[], Math.max(last?.column ?? 0, 0)];
      continue;
    }
    keys = [...keys.filter((key) => key.column < column), { column, name: double ?? single ?? plain ?? '' }];
    const beside = /(?:^|\s)#+ ?([^@"']*)$/.exec(value)?.[1];
    add(
      keys.map(({ name }) => name),
      beside ? [...above, beside] : above,
    );
    above = [];
    // What is commented out under an empty value is an example of it, and says nothing of the next key.
    opaqueBelow = value === '' || /^[#&]/.test(value) ? Infinity : column;
  }
  return [...found.values()].flatMap(({ path, lines }) => (lines.join('').trim() ? [[path, lines.join('\n')]] : []));
}
