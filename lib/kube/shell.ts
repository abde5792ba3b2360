/** Text as one word of a POSIX shell command. */
function shellWord(text: string): string {
  return /^[\w./:@%+,-][\w./:@%+,=-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** Words as a command line. */
export function shellCommand(words: readonly string[]): string {
  return words.map(shellWord).join(' ');
}
