/** `cdk8s-groundwork/kit/values`: what a `valuesReader` is written with. */
export { schemaAt, typesOf, type JsonType } from '../core/shape';
export type { Draft } from '../sources/values/draft';
export { mergeValues } from '../sources/values/layers';
export {
  BadValue,
  commaList,
  isOff,
  isOn,
  onlyIn,
  orDefault,
  same,
  secretNames,
  under,
  type Row,
  type Rows,
} from '../sources/values/rows';
export { readSwitch, readSwitches, switchRows } from '../sources/values/switches';
export { SourceDocument } from '../yaml/documents';
export { readNamespace, readNodeSelector, traitsOf } from './readers';
