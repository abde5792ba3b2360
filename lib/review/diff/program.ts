import { listAt, textAt } from '../../kube/fields';
import { parseImage } from '../../kube/image';
import { podTemplateOf, type KubeObject } from '../../kube/object';
import { Version } from '../../kube/version';

/** A workload's main container. */
export interface Program {
  readonly version: Version;
  readonly flag: (name: string) => string | undefined;
  readonly variable: (name: string) => string | undefined;
}

/** Nothing unless the image's tag names a version. */
export function programOf(workload: KubeObject): Program | undefined {
  const [container] = listAt(podTemplateOf(workload), 'spec', 'containers');
  const version = Version.parse(parseImage(textAt(container, 'image') ?? '')?.tag ?? '');
  const args = listAt(container, 'args').map(String);
  const variables = listAt(container, 'env');
  return (
    version && {
      version,
      flag: (name) => args.findLast((word) => word.startsWith(`--${name}=`))?.slice(name.length + 3),
      variable: (name) =>
        textAt(
          variables.findLast((entry) => textAt(entry, 'name') === name),
          'value',
        ),
    }
  );
}

/** Whether an upgrade arrives at a version, or passes it. */
export function reaches(old: Program, current: Program, major: number, minor: number, patch?: number): boolean {
  return !old.version.atLeast(major, minor, patch) && current.version.atLeast(major, minor, patch);
}
