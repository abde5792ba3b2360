export { ObjectStorageController } from './objectstorage-controller';
export type { ObjectStorageControllerProps } from './props';
export { readObjectStorageControllerValues } from './values';
