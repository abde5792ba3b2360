/** What releases of other people's YAML share. */
import * as z from 'zod';
import { capability } from '../../core/cluster-props';
import { group } from '../../core/props';
import { release } from '../../core/release-props';

const objectPattern = group({
  /** The object's kind, such as `Secret`. */
  kind: z.string().min(1),
  /** Its name, in which `*` stands for any text. Unset, every object of the kind. */
  name: z.string().min(1).optional(),
  /** Its namespace, if the name alone is not enough. */
  namespace: z.string().min(1).optional(),
});

export type ObjectPattern = z.output<typeof objectPattern>;

export const loadedProps = {
  /** Objects to leave out. An entry that matches none is an error. */
  omit: z.array(objectPattern).default([]),
  /** What it gives the cluster, such as `cert-manager`. The kinds of its CRDs need no mention. */
  provides: z.array(capability).default([]),
  /** What must be ready before it is applied. */
  requires: z.array(capability).default([]),
  /** What nothing else in the cluster may provide. */
  conflicts: z.array(capability).default([]),
  /** An operator among its objects starts pods that need the `privileged` Pod Security level in `namespace`. */
  privileged: z.boolean().default(false),
  /** The release's own settings. */
  release,
};
