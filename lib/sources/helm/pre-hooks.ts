const IN_TEMPLATE = /\bpre-(?:install|upgrade)\b/;
/** Values have the words in comments and in other senses too. */
const IN_VALUES = /^[^#\n]*helm\.sh\/hook\b.*\bpre-(?:install|upgrade)\b/m;

/** Whether a file of a chart can make a hook that runs before the release, with some values. */
export function makesPreHook(path: string, content: string | Buffer): boolean {
  if (path === 'values.yaml') return IN_VALUES.test(content.toString());
  return path.startsWith('templates/') && IN_TEMPLATE.test(content.toString());
}
