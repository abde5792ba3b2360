import type { ProductKnowledge } from '../../../review/product';
import { groupChange } from './group-change';

export const etcdOperatorKnowledge: ProductKnowledge = { risks: [groupChange] };
