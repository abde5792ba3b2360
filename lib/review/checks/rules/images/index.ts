import type { BuiltInRule } from '../../inventory';
import { invalidImage } from './invalid-image';
import { sharedDigest } from './shared-digest';
import { unmirroredImage } from './unmirrored-image';
import { withdrawnImage } from './withdrawn-image';

export const IMAGE_RULES: readonly BuiltInRule[] = [invalidImage, withdrawnImage, sharedDigest, unmirroredImage];
