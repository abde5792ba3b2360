/** What a conversion wrote, kept beside it as the common ancestor for `--update`. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import * as z from 'zod';
import { GroundworkError } from '../../kube/errors';
import { LIMITS } from '../../yaml/limits';
import { RECORD_FILE } from '../record-file';

const record = z.object({
  format: z.literal(1),
  chart: z.string(),
  version: z.string(),
  className: z.string(),
  /** By paths that stay within the folder, since an update may delete them. */
  files: z.array(z.tuple([z.string().refine((path) => !/^[/\\]|(?:^|[/\\])\.\.(?:[/\\]|$)/.test(path)), z.string()])),
});

export type ConversionRecord = z.output<typeof record>;

/** It is compressed so that no search finds each line twice. Node's gzip gives other bytes on other processors. */
export function packRecord(content: ConversionRecord): Buffer {
  return brotliCompressSync(JSON.stringify(content), { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });
}

export function readRecord(folder: string): ConversionRecord {
  const where = join(folder, RECORD_FILE);
  if (!existsSync(where)) {
    const message =
      'is missing, so your edits cannot be told from what was converted. Restore it, or convert into a new folder.';
    throw new GroundworkError({ where, message });
  }
  try {
    const json = brotliDecompressSync(readFileSync(where), { maxOutputLength: LIMITS.fileMebibytes * 2 ** 20 });
    return record.parse(JSON.parse(json.toString()));
  } catch {
    throw new GroundworkError({
      where,
      message: 'is damaged, or from a newer release. Restore it from Git, or upgrade.',
    });
  }
}
