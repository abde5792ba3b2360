import { groupOf, type KubeObject } from '../../kube/object';
import { shellCommand } from '../../kube/shell';

export interface Step {
  readonly title: string;
  readonly notes: readonly string[];
  /** Lines for a POSIX shell. */
  readonly commands: readonly string[];
}

/** A command line in which every `${value}` is one quoted word, and every `${list}` is several. */
export function sh(text: TemplateStringsArray, ...values: (string | readonly string[])[]): string {
  return String.raw(text, ...values.map((value) => shellCommand([value].flat())));
}

/** A path that no program takes for an option. */
export function asOperand(path: string): string {
  return path.startsWith('-') ? `./${path}` : path;
}

/** The group keeps kubectl from taking a kind for another of the same name. */
export function kubectlName(object: KubeObject): string[] {
  const { name, namespace } = object.metadata;
  const kind = [object.kind.toLowerCase(), groupOf(object)].filter(Boolean).join('.');
  return [`${kind}/${name}`, ...(namespace ? ['-n', namespace] : [])];
}

/** Commands that say why the script stops, and fail. */
export function stop(reason: string): string {
  return sh`echo ${reason} >&2; false`;
}
