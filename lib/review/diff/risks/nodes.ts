import { typeOf } from '../../../kube/object';
import { describeField, reportField } from '../describe';
import { formatPath } from '../fields';
import { abridge } from '../lists';
import type { Finding, Risk } from './risk';

/** What Cluster API cannot change on a machine that runs. */
const ROLLS = /^spec\.template\.spec\.(?:version|failureDomain|(?:infrastructureRef|bootstrap\.configRef)\.name)$/;

export const replacedNodes: Risk = {
  id: 'nodes-replaced',
  title: 'Nodes that are replaced',
  advice: ['Keep an old machine template in the manifests until its last node is gone.'],
  find: ({ changed, redactor }) =>
    changed.flatMap(({ after, fields }): Finding[] => {
      if (typeOf(after) !== 'cluster.x-k8s.io/MachineDeployment') return [];
      const causes = fields
        .filter(({ path }) => ROLLS.test(formatPath(path)))
        .map((field) => describeField(reportField(field, redactor)));
      return causes.length > 0 ? [[after, `every node of the group, for ${abridge(causes, 2)}`]] : [];
    }),
};
