import { kindNames, schema as s, type Crd, type CrdVersion } from '../../../../kit';
import { COZYSTACK_GROUP } from '../../../system';

const READY = ".status.conditions[?(@.type=='Ready')]";

function version(
  column: { name: string; jsonPath: string },
  spec: s.Schema,
  status: Record<string, s.Schema>,
): CrdVersion {
  const columns = [
    column,
    { name: 'Ready', jsonPath: `${READY}.status` },
    { name: 'Status', jsonPath: `${READY}.message` },
  ];
  return {
    name: 'v1alpha1',
    subresources: { status: {} },
    additionalPrinterColumns: columns.map((one) => ({ ...one, type: 'string' })),
    schema: s.resource({ spec, status: s.object({ conditions: s.array(s.condition()), ...status }) }),
  };
}

function packageKind(): Crd {
  const spec = s.object({
    components: s.map(s.object({ enabled: s.boolean(), values: s.open() })),
    ignoreDependencies: s.strings(),
    variant: s.string(),
  });
  const dependencies = s.map(s.object({ ready: s.boolean() }, { required: ['ready'] }));
  return {
    group: COZYSTACK_GROUP,
    names: kindNames('Package', 'packages', ['pkg', 'pkgs']),
    scope: 'Cluster',
    description: 'Installs one variant of the PackageSource of the same name.',
    versions: [version({ name: 'Variant', jsonPath: '.spec.variant' }, spec, { dependencies })],
  };
}

function packageSourceKind(): Crd {
  const place = { name: s.string(), path: s.string() };
  const install = s.object({
    dependsOn: s.strings(),
    namespace: s.string(),
    privileged: s.boolean(),
    releaseName: s.string(),
  });
  const component = s.object(
    { ...place, install, libraries: s.strings(), valuesFiles: s.strings() },
    { required: ['name', 'path'] },
  );
  const variant = s.object(
    {
      components: s.array(component),
      dependsOn: s.strings(),
      libraries: s.array(s.object(place, { required: ['path'] })),
      name: s.string(),
    },
    { required: ['name'] },
  );
  const sourceRef = s.object(
    { ...place, kind: s.oneOf(['GitRepository', 'OCIRepository']), namespace: s.string() },
    { required: ['kind', 'name', 'namespace'] },
  );
  const spec = s.object({ sourceRef, variants: s.array(variant) });
  return {
    group: COZYSTACK_GROUP,
    names: kindNames('PackageSource', 'packagesources', ['pks']),
    scope: 'Cluster',
    description: 'The charts of a package in a Flux source, and the variants that they can be installed in.',
    versions: [version({ name: 'Variants', jsonPath: '.status.variants' }, spec, { variants: s.string() })],
  };
}

export const crds = (): Crd[] => [packageKind(), packageSourceKind()];
