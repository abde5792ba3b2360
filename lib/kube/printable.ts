/** Text on one line, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The same for text that is meant to have several lines. */
export function printableLines(text: string): string {
  return text.replace(/[^\n\t]+/g, printable);
}
