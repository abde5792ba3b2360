import type { BuiltInRule } from '../../inventory';

export const unreadValue: BuiltInRule = {
  id: 'unread-value',
  severity: 'warning',
  reason: 'Helm ignores a value that the chart does not read, so a misspelt or outdated key has no effect.',
  mend: "Compare it with the chart's values.yaml.",
  check: ({ surroundings }) => surroundings.repository?.unreadValues ?? [],
};
