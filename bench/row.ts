import type { Work } from './measure';

/** What the repository does not hold. A row that needs one is left out unless it is given. */
export interface Inputs {
  /** The folder of the original charts. */
  readonly charts: string;
  /** A folder of public charts, each with `<name>.values.yaml` beside it if it requires values. */
  readonly corpus: string;
  /** The tarball of another release of this package. */
  readonly release: string;
  /** The program. */
  readonly kubeconform: string;
}

/** Two pieces of work, and how their times should compare. */
export interface Row {
  readonly name: string;
  /** The most that our time may be, as a multiple of the other's. Unset, the row only informs. */
  readonly maxRatio?: number;
  readonly maxBytes?: number;
  readonly rounds: number;
  readonly needs?: readonly (keyof Inputs)[];
  /** Sets up our side and the other in a scratch folder. */
  readonly sides: (scratch: string, inputs: Inputs) => [ours: Work, other: Work];
}
