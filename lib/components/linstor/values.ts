import { show, valuesReader } from '../../kit';
import { BadValue, readNamespace, same, under } from '../../kit/values';
import { Linstor } from './linstor';
import { linstorProps, type LinstorProps } from './props';

const AUTO_DISKFUL = 'linstor.autoDiskful.enabled';

/** The chart takes any text for true, so `'false'` cannot be trusted to mean either. */
function strictSwitch(value: unknown): boolean {
  if (value === null || typeof value === 'boolean') return value ?? false;
  throw new BadValue(`must be true or false, without quotes, not ${show(value)}.`);
}

/** Reads the values of Cozystack's linstor chart. */
export const readLinstorValues = valuesReader<LinstorProps>({
  name: 'linstor',
  construct: Linstor,
  props: linstorProps,
  keys: {
    _cluster: { ignored: 'the platform passes it to every release' },
    ...under('piraeusServer.image', 'image', same('repository', 'tag')),
    ...under('linstorCSI.image', 'csi.image', same('repository', 'tag')),
    [AUTO_DISKFUL]: { finishes: ['autoDiskful'] },
    'linstor.autoDiskful.minutes': 'autoDiskful.minutes',
    'linstor.autoDiskful.allowCleanup': { to: 'autoDiskful.allowCleanup', read: strictSwitch },
    'talos.enabled': { finishes: ['loadModules', 'readOnlyRoot'] },
    'podScrape.enabled': { to: 'podScrape', read: strictSwitch },
  },
  finish(draft) {
    readNamespace(draft);
    if (draft.read(AUTO_DISKFUL, strictSwitch) === false) draft.set('autoDiskful', false, AUTO_DISKFUL);

    const talos = draft.read('talos.enabled', strictSwitch);
    if (talos !== undefined) {
      draft.set('loadModules', !talos, 'talos.enabled');
      draft.set('readOnlyRoot', talos, 'talos.enabled');
    }
    // The chart has these objects whatever else the cluster has.
    for (const prop of ['hostPolicy', 'podScrape', 'snapshotClass']) draft.props[prop] ??= true;
  },
});
