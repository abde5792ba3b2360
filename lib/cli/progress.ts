import { progressChannel } from '../kube/progress';

const QUIET_MS = 1500;
const INTERVAL_MS = 100;
const ERASE_LINE = '\r\x1b[K';

/** Keeps one line of progress on the terminal once a run takes long. The work is synchronous, so no timer could. */
export function showProgress(): void {
  const draw = process.stderr.write.bind(process.stderr);
  let due = QUIET_MS;
  let shown = false;

  progressChannel.subscribe((message) => {
    if (performance.now() < due) return;
    due = performance.now() + INTERVAL_MS;
    shown = true;
    draw(ERASE_LINE + String(message).slice(0, (process.stderr.columns || 80) - 1));
  });

  const erase = (): void => {
    if (shown) draw(ERASE_LINE);
    shown = false;
  };
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = new Proxy(stream.write.bind(stream), {
      apply: (write, _, args): unknown => (erase(), Reflect.apply(write, stream, args)),
    });
  }
  process.on('exit', erase);
}
