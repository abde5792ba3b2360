import { typeOf } from '../../../../kube/object';
import { doomedNamespaces, protectionIn } from '../../../../review/diff/protection';
import type { Finding, Risk } from '../../../../review/diff/risks/risk';

/** The claim, and the application through which Cozystack makes one. */
const BUCKETS = new Set(['objectstorage.k8s.io/BucketClaim', 'apps.cozystack.io/Bucket']);

export const removedBuckets: Risk = {
  id: 'bucket-removed',
  needsPruning: true,
  title: 'Buckets that are removed',
  advice: ["Deleting a claim deletes the bucket's data, unless its BucketClass retains it. Copy the data out first."],
  find(comparison) {
    const protection = protectionIn(comparison);
    const doomed = doomedNamespaces(comparison);
    return comparison.removed
      .filter((object) => BUCKETS.has(typeOf(object)))
      .map((claim): Finding => {
        const reason = doomed.has(claim.metadata.namespace) ? undefined : protection(claim);
        if (!reason) return [claim, "deleted, and with it the bucket's data"];
        return [claim, `${reason}, so it and its data stay until you delete it or its Namespace`];
      });
  },
};
