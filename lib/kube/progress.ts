import { channel } from 'node:diagnostics_channel';

/** The command line listens here. A channel, because the user's program may have its own copy of this package. */
export const progressChannel = channel('cdk8s-groundwork:progress');

/** Says what is being worked on. It costs nothing while nobody listens. */
export function reportProgress(activity: string, subject: string): void {
  if (progressChannel.hasSubscribers) progressChannel.publish(`${activity} ${subject}`);
}
