import type { ProductKnowledge } from '../../../review/product';
import { movedAddresses } from './moved-addresses';

export const ciliumKnowledge: ProductKnowledge = { risks: [movedAddresses] };
