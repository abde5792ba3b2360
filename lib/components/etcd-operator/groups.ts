/** The API group of 0.4. */
export const AENIX_GROUP = 'etcd.aenix.io';

/** The API group from 0.5. */
export const COZYSTACK_GROUP = 'etcd-operator.cozystack.io';
