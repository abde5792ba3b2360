import { CommanderError } from 'commander';
import { GroundworkError } from '../kube/errors';
import { printableLines } from '../kube/printable';

export const EXIT = { clean: 0, findings: 1, badInput: 2 } as const;

/** Prints why a command failed, and sets its exit code. Only a fault of our own gets a stack trace. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed it.
    process.exitCode = error.exitCode === 0 ? EXIT.clean : EXIT.badInput;
  } else if (GroundworkError.is(error)) {
    process.stderr.write(`error: ${printableLines(error.message)}\n`);
    process.exitCode = error.name === 'ChecksFailed' ? EXIT.findings : EXIT.badInput;
  } else {
    console.error(error);
    process.exitCode = EXIT.badInput;
  }
}
