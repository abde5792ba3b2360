import type { ProductKnowledge } from '../../../../review/product';
import { removedBuckets } from './removed-buckets';

export const bucketKnowledge: ProductKnowledge = { risks: [removedBuckets] };
