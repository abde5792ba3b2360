/** The ways in which an owner gives no objects. A GroundworkError that is none of them ends the run. */
import { GroundworkError } from '../../kube/errors';

/** The cluster's own tool would fail too. It is a finding, and the rest of the repository is still read. */
export class Broken extends Error {
  constructor(
    message: string,
    readonly where?: string,
  ) {
    super(message);
  }
}

/** The cluster may well get the objects, but they cannot be had here. */
export class OutOfReach extends Error {}

/** No object is its source. The checks report that, unless they lack objects for another reason. */
export class SourceMissing extends OutOfReach {}

/** A chart cannot be had. Unless the run is offline, that is bad input. */
export class ChartMissing extends OutOfReach {}

/** Runs a reader of YAML, whose refusals are about one file and so concern one owner. */
export function orBroken<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    const [problem] = GroundworkError.is(error) ? error.problems : [];
    throw problem ? new Broken(problem.message, problem.where) : error;
  }
}
