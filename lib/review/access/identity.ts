/** Who makes a request, as the authorizer sees them. */
export interface Identity {
  readonly user?: string;
  readonly groups: readonly string[];
}

const ACCOUNT_USER = /^system:serviceaccount:([^:]+):[^:]+$/;
const AUTHENTICATED = 'system:authenticated';
const UNAUTHENTICATED = 'system:unauthenticated';

/** The user name of a service account. */
export function accountUser(namespace: string, name: string): string {
  return `system:serviceaccount:${namespace}:${name}`;
}

/**
 * The identity that kubectl's `--as` and `--as-group` give. A service account gets its own groups unless others are
 * named, and everyone but the anonymous user is authenticated.
 */
export function impersonate(user: string | undefined, named: readonly string[] = []): Identity {
  const namespace = ACCOUNT_USER.exec(user ?? '')?.[1];
  const groups = new Set(named);
  if (namespace && named.length === 0) groups.add('system:serviceaccounts').add(`system:serviceaccounts:${namespace}`);
  if (user === 'system:anonymous') groups.add(UNAUTHENTICATED);
  else if (!groups.has(UNAUTHENTICATED)) groups.add(AUTHENTICATED);
  return { user, groups: [...groups] };
}
