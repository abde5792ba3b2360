import { posix } from 'node:path';
import { camelCase, claimName } from '../code/names';
import { exportedValue } from '../code/references';
import type { Layouts } from '../lift/layouts';
import type { Routine } from '../program/routines';
import type { Form } from '../translate/scope';

/** The references to each routine's functions. A helper loses the prefix that only kept it apart from other charts'. */
export function functionNames(routines: readonly Routine[], layouts: Layouts): Map<Routine, Record<Form, string>> {
  const homes = new Map<string, Set<string>>();
  return new Map(
    routines.map((routine) => {
      const { name, definition, home, module } = routine;
      const taken = homes.get(home) ?? new Set<string>();
      homes.set(home, taken);
      const short = definition
        ? name.replace(/^[^.]+\.(?=.)/, '').replace(`${module.chart.name}-`, '')
        : posix.basename(home);
      const own = claimName(taken, camelCase(short), camelCase(definition ? name : `${short} template`));
      const isData = !definition || !['text', 'nothing'].includes(layouts.outlineOf(routine).content);
      const text = isData ? claimName(taken, `${own}Text`) : own;
      return [routine, { data: exportedValue(home, own), text: exportedValue(home, text) }];
    }),
  );
}
