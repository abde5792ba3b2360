import { valuesReader } from '../../../kit';
import { readNamespace } from '../../../kit/values';
import { PLATFORM_KEYS } from '../../values';
import { ObjectStorageController } from './objectstorage-controller';
import { objectStorageControllerProps, type ObjectStorageControllerProps } from './props';

/** Reads the values of Cozystack's objectstorage-controller chart. */
export const readObjectStorageControllerValues = valuesReader<ObjectStorageControllerProps>({
  name: 'objectstorage-controller',
  construct: ObjectStorageController,
  props: objectStorageControllerProps,
  keys: { ...PLATFORM_KEYS, 'objectstorage.controller.image': 'image' },
  finish: readNamespace,
});
