import type { Construct } from 'constructs';
import { allow, grantClusterWide, READ, READ_WRITE, serviceAccount } from '../../../kit';
import type { PolicyRule } from '../../../kube/k8s';

const STORAGE = 'storage.k8s.io';
const SNAPSHOT = 'snapshot.storage.k8s.io';

function grantPart(scope: Construct, part: string, namespace: string, rules: PolicyRule[]): string {
  const prefix = `kubevirt-csi-${part}`;
  const to = serviceAccount(scope, { name: `${prefix}-sa`, namespace });
  const shared = [
    allow([...READ, 'update'], '', 'persistentvolumeclaims'),
    allow(['list', 'watch', 'create', 'update', 'patch'], '', 'events'),
    allow(READ, STORAGE, 'storageclasses', 'csinodes'),
    allow([...READ, 'update', 'patch'], STORAGE, 'volumeattachments/status'),
    { ...allow(['use'], 'security.openshift.io', 'securitycontextconstraints'), resourceNames: ['privileged'] },
  ];
  grantClusterWide(scope, {
    metadata: { name: `${prefix}-cr` },
    binding: `${prefix}-binding`,
    to,
    rules: [...rules, ...shared],
  });
  return to.name;
}

/** The account of the driver's controller, which itself runs in the outer cluster. */
export function grantController(scope: Construct, namespace: string): void {
  grantPart(scope, 'controller', namespace, [
    allow(READ_WRITE, '', 'persistentvolumes'),
    allow(['update', 'patch'], '', 'persistentvolumeclaims/status'),
    allow(['get', 'list'], '', 'secrets'),
    allow(READ, '', 'nodes'),
    allow([...READ, 'update', 'patch'], STORAGE, 'volumeattachments'),
    allow([...READ, 'update', 'create'], `csi.${STORAGE}`, 'csidrivers'),
    allow(READ, SNAPSHOT, 'volumesnapshotclasses'),
    allow([...READ, 'create', 'update', 'delete'], SNAPSHOT, 'volumesnapshotcontents'),
    allow([...READ, 'update'], SNAPSHOT, 'volumesnapshots'),
    allow(['update'], SNAPSHOT, 'volumesnapshots/status'),
  ]);
}

/** The account of the node pods. Returns its name. */
export function grantNode(scope: Construct, namespace: string): string {
  return grantPart(scope, 'node', namespace, [
    allow([...READ, 'create', 'update', 'delete'], '', 'persistentvolumes'),
    allow([...READ, 'update', 'patch'], '', 'nodes'),
    allow([...READ, 'update'], STORAGE, 'volumeattachments'),
    allow(READ, `csi.${STORAGE}`, 'csinodeinfos'),
  ]);
}
