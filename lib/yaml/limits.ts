/** What a reader takes at most. Each is far above real use, and keeps a hostile file from stalling a run. */
export const LIMITS = {
  fileMebibytes: 256,
  /** Keys and items of one document, counted by their punctuation. Each takes the parser a few hundred bytes. */
  documentEntries: 3_000_000,
  /** Levels of maps and lists. The deepest CRD schemas have about 40. */
  nesting: 200,
  /** Values that aliases add to one file. */
  aliasedValues: 1_000_000,
  /** Text that aliases add to one file. */
  aliasedMebibytes: 32,
  /** A document's size times its brackets and quotes that are not indented: it is parsed anew for each. */
  reparsedMebibytes: 32,
} as const;
