export type * from './ast';
export { parseTemplate } from './parse';
export { isBlank, nodesIn, operandsIn, operandsOf } from './walk';
