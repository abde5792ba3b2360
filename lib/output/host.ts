import type { Synthesizable } from './synthesize';

/** What the `groundwork` command does with an app in place of `app.synth()`. */
export type SynthHost = (app: Synthesizable) => void;

// A global symbol, because the command and the program may each have their own copy of this package.
const HOST = Symbol.for('cdk8s-groundwork.host');
const globals: typeof globalThis & { [HOST]?: SynthHost } = globalThis;

export function currentHost(): SynthHost | undefined {
  return globals[HOST];
}

export function setHost(host: SynthHost | undefined): void {
  globals[HOST] = host;
}
