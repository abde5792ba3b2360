/** The schemas of Flux's kinds, from the CRDs that the `flux` command prints. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { listAt, textAt } from '../../lib/kube/fields';
import { isList, isMap, valueAt } from '../../lib/kube/json';
import { isCrd } from '../../lib/review/checks/schema/definition';
import { parseDocuments } from '../../lib/yaml/documents';
import { objectsIn } from '../../lib/yaml/manifests';
import { sorted } from './file';

const EXTRA = '--components-extra=image-reflector-controller,image-automation-controller,source-watcher';

/** The Flux operator installs the CRDs with its own kinds among those that send events. */
const OPERATOR_KINDS = ['FluxInstance', 'ResourceSet', 'ResourceSetInputProvider'];

/** Without descriptions, and without the status, which is not applied. */
function compact(schema: unknown): string {
  const status = valueAt(schema, ['properties', 'status']);
  return JSON.stringify(schema, (key, value: unknown) => {
    if (isMap(value) && value === status) return { 'x-kubernetes-preserve-unknown-fields': true };
    if (key === 'enum' && isList(value) && value.includes('Kustomization')) return [...value, ...OPERATOR_KINDS];
    return key === 'description' && typeof value === 'string' ? undefined : value;
  });
}

export async function formatFluxSchemas(): Promise<string> {
  const support = join(__dirname, '..', '..', 'test', 'cluster', 'support', 'binaries.ts');
  const { binary } = (await import(support)) as { binary: (name: 'flux') => string };
  const text = execFileSync(binary('flux'), ['install', '--export', EXTRA], { encoding: 'utf8' });
  const crds = objectsIn(parseDocuments(text, 'flux install'))
    .map(({ json }) => json)
    .filter(isCrd);
  const schemas = crds.flatMap((crd) =>
    listAt(crd, 'spec', 'versions').map((version) => {
      const api = [textAt(crd, 'spec', 'group'), textAt(version, 'name'), textAt(crd, 'spec', 'names', 'kind')];
      return [api.join('/'), compact(valueAt(version, ['schema', 'openAPIV3Schema']))] as const;
    }),
  );
  const lines = sorted(Object.fromEntries(schemas)).map(([api, schema]) => `"${api}":${schema}`);
  return `{"version":"${/Flux Version: v(\d+\.\d+)/.exec(text)?.[1]}","schemas":{\n${lines.join(',\n')}\n}}\n`;
}
