export { compare, differences } from './comparison';
export { toMarkdown } from './markdown';
export { hasDifferences, reportOn, type Report } from './report';
export { toText } from './text';
