/** The files as Prettier prints them. It takes far longer than compiling, so it is a step of its own. */
export async function formatFiles(files: ReadonlyMap<string, string>): Promise<Map<string, string>> {
  const { format } = await import('prettier');
  const formatted = new Map<string, string>();
  for (const [path, text] of files) {
    const options = {
      parser: 'typescript',
      singleQuote: true,
      printWidth: 120,
      embeddedLanguageFormatting: 'off',
    } as const;
    formatted.set(path, path.endsWith('.ts') ? await format(text, options) : text);
  }
  return formatted;
}
