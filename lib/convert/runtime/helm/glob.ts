const PART = /\*\*|\[[!^]?(?:[^\]\\]|\\.)+\]|\\?./gsu;
const WILDCARDS = new Map(Object.entries({ '**': '.*', '*': '[^/]*', '?': '[^/]' }));

/** A pattern of `.Files.Glob`, or without `hasChoices` (`{a,b}`), one of `.helmignore`. */
export function globPattern(glob: string, hasChoices: boolean = true): RegExp {
  let open = 0;
  const source = glob.replace(PART, (part) => {
    if (part.length > 2 && part.startsWith('[')) return part.replace(/^\[!/, '[^');
    if (hasChoices && part === '{') return (open++, '(?:');
    if (open > 0 && part === '}') return (open--, ')');
    if (open > 0 && part === ',') return '|';
    return WILDCARDS.get(part) ?? part.replace(/^\\(?=.)/s, '').replace(/[^\w\u0080-\uffff]/g, '\\$&');
  });
  return new RegExp(`^${source}${')'.repeat(open)}$`, 's');
}
