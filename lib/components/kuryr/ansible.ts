/** How Ansible reads an inventory's variables, where that differs from Helm. */
import { resolve } from 'node:path';
import { GroundworkError, isMap, readText, show } from '../../kit';
import { BadValue, SourceDocument } from '../../kit/values';

/** Leaves only one role's variables, each in the last file that has it: Ansible replaces a variable whole. */
export function ownVariables(documents: readonly SourceDocument[], isOwn: (name: string) => boolean): SourceDocument[] {
  const lastWith = (name: string): SourceDocument | undefined =>
    documents.findLast(({ value }) => isMap(value) && Object.hasOwn(value, name));
  return documents.map((document) => {
    if (!isMap(document.value)) return document;
    const kept = Object.entries(document.value).filter(([name]) => isOwn(name) && lastWith(name) === document);
    return new SourceDocument(Object.fromEntries(kept), document.locate);
  });
}

/** Refuses what only Ansible can evaluate. It may be a password, so no message quotes it. */
export function literal(value: unknown): unknown {
  if (typeof value === 'string' && value.startsWith('$ANSIBLE_VAULT;')) {
    throw new BadValue('is encrypted with Ansible Vault. Decrypt it, or keep it in a Secret (kuryr_config_secret).');
  }
  if (JSON.stringify(value).includes('{{')) {
    throw new BadValue('holds a Jinja expression, which is not evaluated. Write the text that it gives.');
  }
  return value;
}

export function bool(value: unknown): boolean {
  const word = typeof value === 'string' ? value : JSON.stringify(value);
  if (/^(?:true|yes|on|1)$/i.test(word)) return true;
  if (/^(?:false|no|off|0)$/i.test(word)) return false;
  throw new BadValue(`must be true, yes, on or 1, or false, no, off or 0, not ${show(value)}.`);
}

/** What the `file` lookup gives for a path from the working directory. */
export function fileText(path: unknown): string {
  if (typeof path !== 'string') throw new BadValue(`must be the path of a file, not ${show(path)}.`);
  try {
    return readText(resolve(path)).trimEnd();
  } catch (error) {
    throw GroundworkError.is(error) ? new BadValue(error.message) : error;
  }
}
