/** Data of Secrets that is known to be no secret, and that the rule `clear-secret` therefore lets through. */
import type { ApiObject } from 'cdk8s';
import type { IConstruct } from 'constructs';
import type { KubeObject } from '../kube/object';
import { clearEntries, holdsPassword, type SecretEntry } from '../kube/secrets';

const PUBLIC = 'cdk8s-groundwork:public-data';

/** Declares what anyone can know of the Secrets in a scope, such as what a chart gives without any values. */
export function declarePublic(scope: IConstruct, secrets: readonly KubeObject[]): void {
  scope.node.addMetadata(PUBLIC, secrets.flatMap(clearEntries));
}

/** Declares that a component's Secret holds mere configuration. That covers no password in it, and no later edit. */
export function holdingConfiguration<Secret extends ApiObject>(secret: Secret): Secret {
  const entries = clearEntries(secret.toJson() as KubeObject);
  secret.node.addMetadata(
    PUBLIC,
    entries.filter(({ key, bytes }) => !holdsPassword(bytes, { name: key })),
  );
  return secret;
}

export function publicDataOf(secret: IConstruct): SecretEntry[] {
  const declared = secret.node.scopes.flatMap(({ node }) => node.metadata).filter(({ type }) => type === PUBLIC);
  return declared.flatMap(({ data }) => data as SecretEntry[]);
}
