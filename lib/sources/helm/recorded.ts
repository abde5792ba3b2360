import { existsSync, readFileSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { GroundworkError } from '../../kube/errors';
import { textAt } from '../../kube/fields';
import { dataIn } from './chart';
import { readRecord } from './vendor/record';

/** Refuses a vendored chart that is not the version that its record names, as after a bot has edited the record. */
export function checkAgainstRecord(path: string, where: string): void {
  const recordFile = `${normalize(path).replace(/[/\\]$/, '')}.vendor.json`;
  const metadataFile = join(path, 'Chart.yaml');
  const record = readRecord(recordFile);
  if (!record || !existsSync(metadataFile)) return;
  const version = textAt(dataIn(new Map([['Chart.yaml', readFileSync(metadataFile)]]), 'Chart.yaml'), 'version');
  if (version?.replace(/^v/, '') === record.version.replace(/^v/, '')) return;
  const message = `${recordFile} names version ${record.version}, but the chart beside it is ${version ?? 'of no version'}. Run groundwork vendor to fetch what the record names.`;
  throw new GroundworkError({ where, setting: 'path', message });
}
