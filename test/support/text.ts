import fc from 'fast-check';

const PIECES = [
  ...['yes', 'No', 'on', 'y', 'null', '~', '0755', '0o755', '0X1F', '0B1', '1e3', 'e3', '1_000', '.inf', '12:30'],
  ...['2026-01-02', '<<', '=', '__proto__', 'constructor', '---', '...', '-', '--', '- ', ': ', ':', ' #', '?', '|'],
  ...['>', '*', '&', '!', '%', '@', '`', '"', "'", '\\', '{', '[', ',', ' ', '\t', '\n', '\r', '\0', 'a', '/', '1'],
  ...['\u0085', '\u00a0', '\u2028', '\u2029', '\ufeff', '\u007f', '${x}', '*/', 'é', '😀'],
];

/** Text that some reader is tempted to take for something else. */
export const awkwardText = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }).map((pieces) => pieces.join('')),
  fc.constantFrom(...PIECES),
  fc.string({ unit: 'binary' }),
  fc.string(),
);
