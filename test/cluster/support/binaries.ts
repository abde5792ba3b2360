import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** The Kubernetes minor version under test. */
export const KUBE_VERSION = process.env.KUBE_VERSION ?? '1.34';

const CACHE = process.env.GROUNDWORK_TOOLS ?? join(homedir(), '.cache', 'cdk8s-groundwork');

type ServerProgram = 'etcd' | 'kube-apiserver' | 'kube-controller-manager' | 'kube-scheduler' | 'kubectl';
/** The package that has each. */
const TOOLS = {
  helm: 'kubernetes-helm=3.19',
  kustomize: 'kustomize',
  flux: 'flux=2.8',
  sops: 'go-sops',
  'age-keygen': 'age',
};

function installed(folder: string, packages: string[], name: string) {
  const prefix = join(CACHE, folder);
  if (!existsSync(join(prefix, 'bin', name))) {
    const args = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', '--override-channels', ...packages];
    try {
      execFileSync('micromamba', args, { stdio: 'inherit' });
    } catch (cause) {
      throw new Error(`${name} is needed. Install micromamba, or name a folder that has it in KUBEBUILDER_ASSETS.`, {
        cause,
      });
    }
  }
  return join(prefix, 'bin', name);
}

/** Helm 4, beside the Helm 3 that `binary` gives. */
export const helm4 = () => installed('helm4', ['kubernetes-helm=4'], 'helm');

/** The path of a program: from KUBEBUILDER_ASSETS, or else installed from conda-forge on first use. */
export function binary(name: ServerProgram | keyof typeof TOOLS) {
  const given = process.env.KUBEBUILDER_ASSETS && join(process.env.KUBEBUILDER_ASSETS, name);
  if (given && existsSync(given)) return given;
  if (name in TOOLS) return installed('tools', [...new Set(Object.values(TOOLS))], name);
  const packages = [`kubernetes-server=${KUBE_VERSION}`, `kubernetes-client=${KUBE_VERSION}`, 'etcd'];
  return installed(`k8s-${KUBE_VERSION}`, packages, name);
}
