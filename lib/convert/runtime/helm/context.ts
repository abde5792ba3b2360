import { isMap, type JsonMap } from '../../../kube/json';
import { shared } from '../../../review/checks/shared';
import { field, method } from '../go/fields';

/** What a template is given. It is also the map that Helm's `.` is, so `tpl`, `merge` and `set` work on it. */
export interface Context<Values = unknown> {
  /** The defaults, with the given values over them. */
  readonly values: Values;
  readonly release: ReleaseFacts;
  readonly metadata: ChartFacts;
  /** Such as `v1.33.4`. */
  readonly kubeVersion: string;
  /** Whether the cluster serves an API such as `apps/v1` or `apps/v1/Deployment`. */
  hasApi(api: unknown): boolean;
}

/** Helm's `.Release`. */
export interface ReleaseFacts {
  readonly name: string;
  readonly namespace: string;
  readonly service: string;
  readonly revision: number;
  readonly isInstall: boolean;
  readonly isUpgrade: boolean;
}

/** Helm's `.Chart`. */
export interface ChartFacts {
  readonly name: string;
  readonly version: string;
  readonly appVersion: string;
}

/** Makes a view of one of Helm's maps, which reads a field only when it is asked for. */
function inLowerCase(...names: string[]): (holder: unknown) => unknown {
  const viewOf = shared((holder: JsonMap) => {
    const view = {};
    for (const name of names) {
      const key = name.charAt(0).toLowerCase() + name.slice(1);
      Object.defineProperty(view, key, { get: () => holder[name], enumerable: true });
    }
    return view;
  });
  return (holder) => (isMap(holder) ? viewOf(holder) : undefined);
}

const releaseFacts = inLowerCase('Name', 'Namespace', 'Service', 'Revision', 'IsInstall', 'IsUpgrade');
const chartFacts = inLowerCase('Name', 'Version', 'AppVersion');

const GETTERS = Object.entries<(map: unknown) => unknown>({
  values: (map) => field(map, 'Values'),
  release: (map) => releaseFacts(field(map, 'Release')),
  metadata: (map) => chartFacts(field(map, 'Chart')),
  kubeVersion: (map) => field(map, 'Capabilities', 'KubeVersion', 'Version'),
  hasApi: (map) => (api: unknown) => method(field(map, 'Capabilities', 'APIVersions'), 'Has', api),
});

/** Lets typed code read a map that a chart has made to stand for the root, such as a copy of it. */
export function asContext<Values>(map: unknown): Context<Values> {
  if (isMap(map)) {
    for (const [name, read] of GETTERS) {
      if (!Object.hasOwn(map, name)) Object.defineProperty(map, name, { get: () => read(map), configurable: true });
    }
  }
  return map as Context<Values>;
}
