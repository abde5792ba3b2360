/** Names that several objects refer to. The programs have most of them built in, so none carries the release's. */

export const DEFAULT_NAMESPACE = 'kruise-system';
/** Where the manager copies pull secrets for the daemon to read. */
export const DAEMON_CONFIG_NAMESPACE = 'kruise-daemon-config';
export const MANAGER_ACCOUNT = 'kruise-manager';
export const DAEMON_ACCOUNT = 'kruise-daemon';
export const WEBHOOK_SERVICE = 'kruise-webhook-service';
export const MUTATING_CONFIGURATION = 'kruise-mutating-webhook-configuration';
export const VALIDATING_CONFIGURATION = 'kruise-validating-webhook-configuration';
export const CONVERTED_CRD = 'statefulsets.apps.kruise.io';

/** The label of the pods, and of the namespace. */
export const ROLE_LABEL = 'control-plane';
/** Its value on a namespace that the pod webhooks leave alone. */
export const EXEMPT = 'openkruise';
