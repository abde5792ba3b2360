import { CacheEntry } from '../../core/cache';
import { ENGINE, type Code } from './code-cache';
import { compiler } from './compiler';

/** An entry starts with the size of the text, in so many bytes. The text follows, and then any bytecode. */
const SIZE = 4;

/** What some TypeScript was compiled to. The first run that finds it unchanged adds its bytecode. */
export class KeptCode {
  private readonly entry: CacheEntry;

  constructor(path: string, sources: readonly (string | Buffer)[]) {
    this.entry = new CacheEntry(path, [`${ENGINE} ${compiler()} ${path}`, ...sources]);
  }

  read(): Code | undefined {
    const kept = this.entry.read();
    if (!kept) return undefined;
    const end = SIZE + kept.readUIntBE(0, SIZE);
    return {
      text: kept.toString('utf8', SIZE, end),
      bytecode: end < kept.length ? kept.subarray(end) : undefined,
      save: (bytecode) => this.entry.write(Buffer.concat([kept.subarray(0, end), bytecode])),
    };
  }

  write(text: string): Code {
    const kept = Buffer.concat([Buffer.alloc(SIZE), Buffer.from(text)]);
    kept.writeUIntBE(kept.length - SIZE, 0, SIZE);
    this.entry.write(kept);
    return { text };
  }
}
