import { ObjectStorageController, readObjectStorageControllerValues } from '../../components/objectstorage-controller';
import { PAAS } from '../bundles';
import { defineNativeRelease } from '../definition';
import { NETWORK } from './network';

export const objectstorageController = defineNativeRelease('objectstorage-controller', {
  in: PAAS,
  optionalIn: ['distro-full'],
  after: [...NETWORK],
  native: { construct: ObjectStorageController, read: readObjectStorageControllerValues },
});
