/** The Flux HelmReleases, as Cozystack's own platform chart writes them. */
import type { Construct } from 'constructs';
import { custom, deepCopy, NEVER_PRUNED, toYaml, unlessEmpty, type JsonMap } from '../../kit';
import { PUBLIC_NAMESPACE, SYSTEM_NAMESPACE, VALUES_SECRET } from '../system';
import { ROOT_TENANT } from './bundles';
import { hasNativeForm } from './catalogue';
import type { ChartInput } from './definition';
import type { Entry } from './selection';

const HELM_RELEASE = { apiVersion: 'helm.toolkit.fluxcd.io/v2', kind: 'HelmRelease' };
const ANY_VERSION = '>= 0.0.0-0';
const remediation = { retries: -1 };

interface Control {
  /** The HelmReleases that it waits for. */
  readonly after: readonly Entry[];
  readonly suspend?: boolean;
}

function common({ after, suspend }: Control, values: JsonMap): JsonMap {
  return {
    suspend: suspend || undefined,
    values: unlessEmpty(deepCopy(values)),
    valuesFrom: [{ kind: 'Secret', name: VALUES_SECRET }],
    dependsOn: unlessEmpty(after.map(({ name, namespace }) => ({ name, namespace }))),
  };
}

export function systemHelmRelease(scope: Construct, entry: Entry, input: ChartInput, control: Control): void {
  const { name, namespace, chart, releaseName } = entry;
  const labels = { 'cozystack.io/repository': 'system', 'cozystack.io/system-app': 'true' };
  const sourceRef = { kind: 'HelmRepository', name: 'cozystack-system', namespace: SYSTEM_NAMESPACE };
  const patches = input.patches.map((patch) => ({
    target: { kind: patch.kind, name: patch.metadata.name },
    patch: toYaml(patch),
  }));
  // Deleting a HelmRelease uninstalls its release. One that can go native therefore asks never to be pruned, from the
  // first day on: the tools read this from the live object, so it would be too late in the commit that removes it.
  const annotations = hasNativeForm(name) ? NEVER_PRUNED : undefined;
  custom(
    scope,
    HELM_RELEASE,
    { name, namespace, labels, annotations },
    {
      interval: '5m',
      releaseName,
      install: { crds: 'CreateReplace', remediation },
      upgrade: { crds: 'CreateReplace', remediation },
      chart: {
        spec: { chart, reconcileStrategy: 'Revision', sourceRef, version: ANY_VERSION, valuesFiles: input.valuesFiles },
      },
      postRenderers: patches.length > 0 ? [{ kustomize: { patches } }] : undefined,
      ...common(control, input.values),
    },
  );
}

export function rootHelmRelease(scope: Construct, values: JsonMap, control: Control): void {
  const labels = {
    'cozystack.io/ui': 'true',
    'apps.cozystack.io/application.kind': 'Tenant',
    'apps.cozystack.io/application.group': 'apps.cozystack.io',
    'apps.cozystack.io/application.name': ROOT_TENANT,
  };
  const sourceRef = { kind: 'HelmRepository', name: 'cozystack-apps', namespace: PUBLIC_NAMESPACE };
  custom(
    scope,
    HELM_RELEASE,
    { name: ROOT_TENANT, namespace: ROOT_TENANT, labels, annotations: NEVER_PRUNED },
    {
      interval: '0s',
      releaseName: ROOT_TENANT,
      install: { remediation },
      upgrade: { remediation },
      chart: { spec: { chart: 'tenant', version: ANY_VERSION, sourceRef } },
      ...common(control, values),
    },
  );
}
