import { valueAt } from '../kube/json';
import { contextAt, HIDDEN, holdsSecret, visitScalars } from '../kube/secrets';
import { show } from '../kube/errors';

/** How the quote of a value starts. */
const QUOTES = /["[{]|not [-\dNI]/;

/**
 * A message about the value at a path, without the secrets that it quotes. `show` hides what a value gives away by
 * itself; this hides what only its place tells, such as the number under `password`.
 */
export function conceal(message: string, root: unknown, path: readonly PropertyKey[]): string {
  if (!QUOTES.test(message)) return message;
  const value = valueAt(root, path);
  let concealed = message;
  visitScalars(
    value,
    (scalar, context) => {
      if (!holdsSecret(String(scalar), context)) return;
      // A bare number may also be a limit that the message states.
      const before = typeof scalar === 'number' ? 'not ' : '';
      if (scalar !== value) concealed = concealed.replaceAll(show(value), HIDDEN);
      concealed = concealed.replaceAll(before + show(scalar), before + HIDDEN);
    },
    contextAt(root, path),
  );
  return concealed;
}
