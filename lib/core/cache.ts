import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

const PACKAGES = resolve('node_modules');
const FOLDER = join(PACKAGES, '.cache', 'cdk8s-groundwork');
const CIPHER = 'aes-256-gcm';
/** An entry starts with these two, of so many bytes. */
const [NONCE, TAG] = [12, 16];

/** The cache that belongs to no project. */
export function userCache(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'cdk8s-groundwork');
}

/** Whether an earlier run has left anything. */
export function hasCache(): boolean {
  return existsSync(FOLDER);
}

/**
 * What was computed from one file, kept in the project between runs. It goes by content, never by times.
 *
 * A result may hold a secret that the checks are about to refuse, and CI services upload caches. So it is encrypted
 * with a digest of its inputs: only who has those can read it. Other inputs, or a damaged entry, fail to decrypt.
 */
export class CacheEntry {
  private readonly path: string;
  private readonly key: Buffer;

  /**
   * @param inputs All that shapes the result.
   * @param folder In place of the project's cache, which there is only beside installed packages.
   */
  constructor(
    filename: string,
    inputs: readonly (string | Buffer)[],
    private readonly folder?: string,
  ) {
    this.path = join(folder ?? FOLDER, createHash('sha256').update(filename).digest('hex'));
    this.key = inputs.reduce((hash, input) => hash.update(input).update('\0'), createHash('sha256')).digest();
  }

  /** The result, if it was computed from the same inputs. */
  read(): Buffer | undefined {
    try {
      const entry = readFileSync(this.path);
      const decipher = createDecipheriv(CIPHER, this.key, entry.subarray(0, NONCE), { authTagLength: TAG });
      const result = decipher.setAuthTag(entry.subarray(NONCE, NONCE + TAG)).update(entry.subarray(NONCE + TAG));
      decipher.final();
      return result;
    } catch {
      return undefined;
    }
  }

  write(result: Buffer): void {
    if (!this.folder && !existsSync(PACKAGES)) return;
    const nonce = randomBytes(NONCE);
    const cipher = createCipheriv(CIPHER, this.key, nonce);
    const sealed = [cipher.update(result), cipher.final()];
    const draft = `${this.path}.${process.pid}`;
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      chmodSync(dirname(this.path), 0o700);
      writeFileSync(draft, Buffer.concat([nonce, cipher.getAuthTag(), ...sealed]), { mode: 0o600 });
      renameSync(draft, this.path);
    } catch {
      // A read-only project still runs, only slower.
    }
  }
}
