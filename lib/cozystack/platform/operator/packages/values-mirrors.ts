import * as z from 'zod';
import { group, mapOf, unlessEmpty } from '../../../../kit';
import type { Draft } from '../../../../kit/values';
import { faultsIn } from '../../../../core/parse';
import { coerce } from '../../../../sources/values/coerce';
import { registryName } from './props';

const KEY = 'registries';

const registries = group({
  mirrors: mapOf(group({ endpoints: z.array(z.string().min(1)).optional() }), registryName).optional(),
  config: mapOf(
    group({
      tls: group({ insecureSkipVerify: z.boolean().optional() }).optional(),
      auth: group({ username: z.string().optional(), password: z.string().optional() }).optional(),
    }),
  ).optional(),
});

/** Joins the chart's two maps, of endpoints and of their settings, into the `mirrors` prop. */
export function readMirrors(draft: Draft): void {
  const given = coerce(draft.value(KEY) ?? {}, registries);
  for (const { path, message } of faultsIn(registries, given))
    draft.problems.push(draft.problemAt([KEY, ...path], message));
  const { mirrors = {}, config = {} } = registries.safeParse(given).data ?? {};
  const entries = new Map(Object.entries(config));

  const mirror = (url: string): object => {
    const entry = unlessEmpty(entries.get(url)) ?? unlessEmpty(entries.get(url.replace(/^\w+:\/\//, '')));
    const auth = unlessEmpty(entry?.auth);
    // The chart turns verification off for an endpoint that has no settings.
    const skipVerify = entry ? entry.tls?.insecureSkipVerify : true;
    return { url, skipVerify, auth: auth && { username: '', password: '', ...auth } };
  };
  const byRegistry = Object.entries(mirrors).map(
    ([name, { endpoints = [] }]) => [name, endpoints.map(mirror)] as const,
  );
  draft.set('mirrors', unlessEmpty(Object.fromEntries(byRegistry)), `${KEY}.mirrors`);
}
