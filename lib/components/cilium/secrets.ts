/** The namespaces in which features keep Secrets, and the rights there. */
import {
  accountSubject,
  allow,
  grantInNamespace,
  namespaceObject,
  READ,
  role,
  roleBinding,
  WRITE,
  type Grant,
  type Release,
} from '../../kit';
import type { SecretsUse } from './features/feature';
import { metadataOf } from './metadata';
import type { Settings } from './settings';
import { PART_OF } from './shared';

export function grantSecrets(
  scope: Release,
  settings: Settings,
  uses: readonly SecretsUse[],
  accounts: Record<'agent' | 'operator', Grant['to']>,
): void {
  const { labels, annotations } = settings.secretsNamespaces;
  for (const name of new Set(uses.filter(({ create }) => create).map(({ namespace }) => namespace))) {
    namespaceObject(scope, metadataOf(settings, name, PART_OF, annotations, labels));
  }
  for (const use of uses) {
    if (use.agentsRead) letAgentsRead(scope, settings, use, accounts.agent);
    if (!use.operatorWrites) continue;
    const metadata = metadataOf(
      settings,
      `cilium-operator-${use.name}-secrets`,
      PART_OF,
      settings.operator.annotations,
    );
    grantInNamespace(scope, {
      metadata: { ...metadata, namespace: use.namespace },
      to: accounts.operator,
      rules: [allow(WRITE, '', 'secrets')],
    });
  }
}

/** The chart names and marks these unevenly, and a cluster that switches from it should see no difference. */
function letAgentsRead(scope: Release, settings: Settings, { name, namespace }: SecretsUse, agent: Grant['to']): void {
  const annotated = metadataOf(settings, `cilium-${name}-secrets`, PART_OF, settings.agent.annotations);
  const annotations = name === 'bgp-control-plane' ? undefined : annotated.annotations;
  const granted = role(scope, { ...annotated, namespace, labels: PART_OF, annotations }, [allow(READ, '', 'secrets')]);
  const binding = {
    ...annotated,
    name: name === 'ingress' ? 'cilium-secrets' : annotated.name,
    namespace,
    annotations: name === 'tlsinterception' ? undefined : annotations,
  };
  roleBinding(scope, binding, granted, [accountSubject(agent)]);
}
