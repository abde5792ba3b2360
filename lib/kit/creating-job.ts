import type { Construct } from 'constructs';
import type { Container, Job, PodSpec, PolicyRule } from '../kube/k8s';
import { sha256 } from '../kube/checksum';
import { when } from '../kube/json';
import type { Manifest } from '../kube/manifest';
import { allow } from '../kube/rbac';
import { grantInNamespace } from './rbac';
import { job, type Labels } from '../kube/workload';

/** A Secret or a ConfigMap in the Job's namespace. */
export interface Stored {
  readonly kind: 'Secret' | 'ConfigMap';
  readonly name: string;
}

export interface CreatingJob {
  /** The Job's service account, which also names its role and starts its own name. */
  readonly account: { readonly name: string; readonly namespace?: string };
  readonly creates: readonly Stored[];
  /** What it may read beside what it creates. */
  readonly reads?: readonly Stored[];
  /** It runs without privileges, and can write to `/tmp` alone. */
  readonly container: Container;
  readonly pod: Omit<PodSpec, 'containers'>;
  readonly podLabels: Labels;
}

/** A Job's name becomes a label value of at most 63 characters, and ends in a dash and eight digits. */
const MAX_PREFIX = 54;

/** A Job that makes keys inside the cluster, so that none is ever in the output. It has no right to change any. */
export function creatingJob(scope: Construct, options: CreatingJob): Manifest<Job> {
  const { account, podLabels } = options;
  const metadata = { name: account.name, namespace: account.namespace };
  grantInNamespace(scope, { metadata, to: account, rules: rulesOf(options) });

  const pod = podOf(options);
  // A Job's pod cannot change, so another pod makes another Job. It has no time to live either: a GitOps tool would
  // create it again each time that it went.
  const name = `${account.name.slice(0, MAX_PREFIX)}-${sha256(JSON.stringify(pod)).slice(0, 8)}`;
  // Nothing retries a failed Job, and a new cluster's API Service may take a while to answer.
  return job(scope, { ...metadata, name }, { backoffLimit: 100, podLabels, pod });
}

function rulesOf({ creates, reads = [] }: CreatingJob): PolicyRule[] {
  return (['Secret', 'ConfigMap'] as const).flatMap((kind) => {
    const resource = `${kind.toLowerCase()}s`;
    const namesIn = (objects: readonly Stored[]): string[] =>
      objects.filter((object) => object.kind === kind).map(({ name }) => name);
    const resourceNames = [...new Set(namesIn([...creates, ...reads]))];
    return [
      ...when(resourceNames.length > 0, { ...allow(['get'], '', resource), resourceNames }),
      // RBAC cannot limit `create` to one name.
      ...when(namesIn(creates).length > 0, allow(['create'], '', resource)),
    ];
  });
}

function podOf({ pod, container }: CreatingJob): PodSpec {
  return {
    ...pod,
    restartPolicy: 'OnFailure',
    containers: [
      {
        ...container,
        securityContext: {
          runAsNonRoot: true,
          runAsUser: 65534,
          allowPrivilegeEscalation: false,
          readOnlyRootFilesystem: true,
          capabilities: { drop: ['ALL'] },
        },
        resources: { requests: { cpu: '10m', memory: '64Mi' }, limits: { memory: '256Mi' } },
        volumeMounts: [{ name: 'tmp', mountPath: '/tmp' }],
      },
    ],
    // In memory, so that no key reaches a disk.
    volumes: [{ name: 'tmp', emptyDir: { medium: 'Memory' } }],
  };
}
