import type { ProductKnowledge } from '../../../review/product';
import { movedAddresses } from './moved-addresses';
import { unreadConfig } from './unread-config';

export const ciliumKnowledge: ProductKnowledge = { risks: [movedAddresses, unreadConfig] };
