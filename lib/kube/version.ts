/** A version such as Kubernetes reports, without its vendor's suffix. */
export class Version {
  /** Reads `1.33`, `v1.33.4` or `v1.33.4+k3s1`; nothing for other text. */
  static parse(text: string): Version | undefined {
    const match = /^v?(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9}))?(?:[-+][\w.+-]*)?$/.exec(text);
    return match ? new Version(Number(match[1]), Number(match[2]), Number(match[3] ?? 0)) : undefined;
  }

  constructor(
    readonly major: number,
    readonly minor: number,
    readonly patch: number = 0,
  ) {}

  atLeast(major: number, minor: number, patch: number = 0): boolean {
    return (this.major - major || this.minor - minor || this.patch - patch) >= 0;
  }

  /** `v1.33.4`, as image tags have it. */
  toString(): string {
    return `v${this.major}.${this.minor}.${this.patch}`;
  }
}

/** The minor versions of Kubernetes that the schemas, the types and the checks know. After a change: `npm run schemas`. */
export const OLDEST_MINOR = 29;
export const NEWEST_MINOR = 36;
/** That of a `Cluster` which states none. It stays, so that upgrading this package changes no output. */
export const ASSUMED_MINOR = 34;
export const NEWEST_KUBERNETES = new Version(1, NEWEST_MINOR);
