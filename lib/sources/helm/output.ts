/** Reads what `helm template` prints. */
import { textAt } from '../../kube/fields';
import { isMap, valueAt } from '../../kube/json';
import type { KubeObject } from '../../kube/object';
import { parseDocuments } from '../../yaml/documents';
import { objectsIn } from '../../yaml/manifests';

/** One document or several, as Helm printed them for a file. */
export interface Part {
  readonly template: string;
  readonly text: string;
}

/** @param verbatim Files that Helm prints as they are, in which a `# Source:` is not Helm's. */
export function partsOf(output: string, verbatim: readonly string[] = []): Part[] {
  const marked = verbatim.reduce(
    (text, file) => text.replaceAll(file, () => file.replace(/^# Source:/gm, '#')),
    output,
  );
  const [, ...pieces] = `\n${marked.replace(/\n$/, '')}`.split(/\n---\n# Source: (.*)/);
  return pieces.flatMap((template, index) => (index % 2 === 0 ? { template, text: `${pieces[index + 1]}\n` } : []));
}

export function objectsOfPart({ template, text }: Part, where: string): KubeObject[] {
  const documents = parseDocuments(text, `${where}: what ${template} renders`, { lastKeyWins: true });
  for (const { value } of documents) nameGenerated(value);
  const filled = documents.filter(({ value }) => !isMap(value) || Object.keys(value).length > 0);
  return objectsIn(filled).map(({ json }) => json);
}

/** Turns a `generateName` into the name, since only what has a name can be applied again. */
export function nameGenerated(object: unknown): void {
  const metadata = valueAt(object, ['metadata']);
  if (!isMap(metadata) || metadata.name || !textAt(metadata, 'generateName')) return;
  metadata.name = String(metadata.generateName).replace(/[-.]+$/, '');
  delete metadata.generateName;
}
