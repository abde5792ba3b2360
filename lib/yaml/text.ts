import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { GroundworkError, messageOf } from '../kube/errors';
import { LIMITS } from './limits';

const MAX_BYTES = LIMITS.fileMebibytes * 2 ** 20;
const CHUNK = 2 ** 16;

/** What messages call a file. */
export function displayName(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** The text of a file as people save it; `-` is standard input. */
export function readText(file: string, where: string = displayName(file)): string {
  let bytes: Buffer | undefined;
  try {
    const descriptor = file === '-' ? 0 : openSync(file, 'r');
    try {
      bytes = readUpToLimit(descriptor);
    } finally {
      if (file !== '-') closeSync(descriptor);
    }
  } catch (error) {
    throw new GroundworkError({ where, message: `cannot be read (${messageOf(error)}). Check the path.` });
  }
  if (bytes) return decodeText(bytes, where);
  throw new GroundworkError({ where, message: `is larger than ${LIMITS.fileMebibytes} MiB. Split it.` });
}

/** Nothing if there is more than the limit. A pipe's size is known only by reading it. */
function readUpToLimit(descriptor: number): Buffer | undefined {
  const { size } = fstatSync(descriptor);
  const chunks: Buffer[] = [];
  for (let total = 0; Math.max(total, size) <= MAX_BYTES;) {
    const chunk = Buffer.allocUnsafe(size > 0 ? Math.max(size - total, 64) : CHUNK);
    const length = readWhenReady(descriptor, chunk);
    if (length === 0) return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, length));
    total += length;
  }
  return undefined;
}

/** Standard input may be non-blocking, and not yet written to. */
function readWhenReady(descriptor: number, chunk: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, chunk);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** Decodes UTF-8, or what a byte order mark names, as in the UTF-16 that PowerShell writes. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const text = legacyHookDecode(bytes);
  const lost = text.indexOf('\ufffd');
  if (lost === -1 || isUtf8(bytes)) return text;
  throw new GroundworkError({
    where: `${name}:${lineAt(text, lost)}`,
    message: 'is not valid UTF-8. Save it as UTF-8.',
  });
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let index = text.indexOf('\n'); index !== -1 && index < offset; index = text.indexOf('\n', index + 1)) line++;
  return line;
}
