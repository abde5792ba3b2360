export { EtcdOperator } from './etcd-operator';
export type { EtcdOperatorProps } from './props';
export { readEtcdOperatorValues } from './values';
