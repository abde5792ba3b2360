/** The functions of Go, Sprig and Helm, under their own names and with their order of arguments. */
export * from './cases';
export * from './dates';
export {
  adler32sum,
  b32dec,
  b32enc,
  b64dec,
  b64enc,
  html,
  js,
  sha1sum,
  sha256sum,
  sha512sum,
  urlquery,
} from './encodings';
export * from './formats';
export * from './lists';
export * from './logic';
export * from './maps';
export * from './numbers';
export * from './passwords';
export * from './paths';
export * from './patterns';
export * from './random';
export * from './templates';
export * from './text';
export * from './versions';

// Other names for the same. A `must` form differs in Go only in how it fails.
export {
  dateInZone as date_in_zone,
  dateModify as date_modify,
  mustDateModify as must_date_modify,
  toDate as mustToDate,
} from './dates';
export {
  toJson as mustToJson,
  toPrettyJson as mustToPrettyJson,
  toRawJson as mustToRawJson,
  toYaml as mustToYaml,
} from './formats';
export {
  list as tuple,
  append as push,
  append as mustPush,
  append as mustAppend,
  prepend as mustPrepend,
  first as mustFirst,
  last as mustLast,
  rest as mustRest,
  initial as mustInitial,
  reverse as mustReverse,
  compact as mustCompact,
  uniq as mustUniq,
  without as mustWithout,
  has as mustHas,
  slice as mustSlice,
  chunk as mustChunk,
} from './lists';
export { merge as mustMerge, mergeOverwrite as mustMergeOverwrite, deepCopy as mustDeepCopy } from './maps';
export { int as int64, max as biggest } from './numbers';
export { base as osBase, dir as osDir, clean as osClean, ext as osExt, isAbs as osIsAbs } from './paths';
export {
  regexFind as mustRegexFind,
  regexFindAll as mustRegexFindAll,
  regexReplaceAll as mustRegexReplaceAll,
  regexReplaceAllLiteral as mustRegexReplaceAllLiteral,
  regexSplit as mustRegexSplit,
} from './patterns';
export {
  genCA as genCAWithKey,
  genCA as genSelfSignedCert,
  genCA as genSelfSignedCertWithKey,
  genCA as genSignedCert,
  genCA as genSignedCertWithKey,
} from './random';
export { trimAll as trimall } from './text';
