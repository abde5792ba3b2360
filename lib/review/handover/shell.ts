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
