export { CozystackBackups } from './backups';
export type { CozystackBackupsProps } from './props';
export { readCozystackBackupsValues } from './values';
