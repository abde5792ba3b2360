const STYLE = { parser: 'babel-ts', singleQuote: true, printWidth: 120, embeddedLanguageFormatting: 'off' } as const;

/** The files as Prettier prints them. It takes far longer than compiling, so it is a step of its own. */
export async function formatFiles(files: ReadonlyMap<string, string>): Promise<Map<string, string>> {
  const { format } = await import('prettier/standalone');
  const plugins = [await import('prettier/plugins/babel'), await import('prettier/plugins/estree')];
  const formatted = new Map<string, string>();
  for (const [path, text] of files) {
    formatted.set(path, path.endsWith('.ts') ? await format(text, { ...STYLE, plugins }) : text);
  }
  return formatted;
}
