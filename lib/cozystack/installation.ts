import {
  isKind,
  nameOf,
  part,
  stated,
  valuesIn,
  type InstallationReader,
  type Packaging,
} from '../sources/values/installations/installation';

/** Cozystack's API shows a tenant's HelmRelease as this object, whose spec is the values. */
const tenant: InstallationReader = (object) => {
  if (!isKind(object, 'apps.cozystack.io', 'Tenant')) return [];
  const name = stated(object, 'metadata', 'name');
  const inherited = {
    where: object.locate([]),
    setting: 'Tenant',
    message: `does not show what it inherits (_cluster and _namespace). Unless you have, pass values.yaml of the parent's Secret cozystack-values with -f, before this file.`,
  };
  return [
    {
      title: `Tenant ${nameOf(object)}`,
      where: object.locate([]),
      chart: 'tenant',
      release: name && { ...name, text: `tenant-${name.text}` },
      namespace: stated(object, 'metadata', 'namespace'),
      pin: stated(object, 'appVersion'),
      read: () => ({ values: valuesIn(part(object, 'spec')), unseen: [inherited] }),
    },
  ];
};

export const COZYSTACK_PACKAGING: Packaging = {
  readers: [tenant],
  prefixes: ['cozystack-', 'cozy-'],
  wrapperPrefix: 'cozy-',
};
