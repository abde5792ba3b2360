import type { ProductKnowledge } from '../../../review/product';
import { operatorNamespace } from './operator-namespace';

export const linstorKnowledge: ProductKnowledge = { rules: [operatorNamespace] };
