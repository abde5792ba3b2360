/** What stands in for a chart's `lookup` with a random fallback. */
import {
  creatingJob,
  env,
  fieldRef,
  imageFor,
  script,
  serviceAccount,
  shellCommand,
  type Image,
  type ImageChoice,
  type Manifest,
  type Release,
} from '../kit';
import type { Job } from '../kube/k8s';
import type { Stored } from '../kit/creating-job';
import { API_CLIENT } from './tenant-access';

/** It has bash, jq and kubectl. */
export const KUBECTL_IMAGE: Image = { repository: 'docker.io/alpine/k8s', tag: '1.33.4' };

export interface Generated extends Stored {
  /** The words of a command that writes a file for each key: `randomKey(...)`, or a call of one of `functions`. */
  readonly fill: readonly string[];
}

export interface CreateIfAbsent {
  /** Names the account and its role, and starts the Job's name. */
  readonly name: string;
  readonly namespace: string;
  /** In the order in which they are made. */
  readonly creates: readonly Generated[];
  /** What the functions read. */
  readonly reads?: readonly Stored[];
  /** Bash functions for `fill`. They may use those of create-if-absent.sh. */
  readonly functions?: string;
  readonly image?: ImageChoice;
}

/** Fills one key with random letters and digits. */
export function randomKey(key: string, length: number): string[] {
  return ['random_key', key, String(length)];
}

/** Adds a Job that creates each of some Secrets and ConfigMaps that is absent, and never changes an existing one. */
export function createIfAbsent(release: Release, options: CreateIfAbsent): Manifest<Job> {
  const { name, namespace, creates, reads, functions, image } = options;
  release.declare({ creates: creates.map(({ kind, name }) => ({ kind, name, namespace })) });
  const calls = creates.map(({ kind, name, fill }) => `${shellCommand(['create_if_absent', kind, name, ...fill])}\n`);
  const text = [script(__dirname, 'create-if-absent.sh'), functions, calls.join('')].filter(Boolean).join('\n');
  return creatingJob(release, {
    account: serviceAccount(release, { name, namespace }),
    creates,
    reads,
    podLabels: API_CLIENT,
    pod: { serviceAccountName: name, securityContext: { seccompProfile: { type: 'RuntimeDefault' } } },
    container: {
      name: 'create',
      image: imageFor(release, KUBECTL_IMAGE, image),
      command: ['bash', '-c', text],
      env: env({ POD_NAMESPACE: fieldRef('metadata.namespace'), HOME: '/tmp' }),
    },
  });
}
