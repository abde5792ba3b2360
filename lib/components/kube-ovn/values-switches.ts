/** The switches that the templates test with `if`. The others are only printed, so `"false"` is false there. */
import { readSwitch, readSwitches, switchRows, type Draft, type Rows } from '../../kit/values';

const TURN_ON = {
  HYBRID_DPDK: 'dpdk.enabled',
  'func.ENABLE_IC': 'interconnection',
  'cni_conf.MOUNT_LOCAL_BIN_DIR': 'cni.installKubectlPlugin',
};
const NO_MODULES = 'DISABLE_MODULES_MANAGEMENT';

/** These are both tested and printed, so the text turns half of each on. */
const HALF_ON = {
  'networking.ENABLE_SSL': 'creates a Secret that they do not use',
  'func.ENABLE_OVN_IPSEC': 'runs them as root, so switching restarts the pods',
};

export const testedRows: Rows = switchRows({ ...TURN_ON, [NO_MODULES]: 'ovs.loadModules' });

export function readTested(draft: Draft): void {
  readSwitches(draft, TURN_ON);
  const disabled = readSwitch(draft, NO_MODULES);
  if (disabled !== undefined) draft.set('ovs.loadModules', !disabled, NO_MODULES);

  for (const [key, effect] of Object.entries(HALF_ON)) {
    if (draft.value(key) !== 'false') continue;
    const message = `is off for the programs, but Helm reads the text "false" as true and ${effect}. Write false without quotes.`;
    draft.warn(key, message);
  }
}
