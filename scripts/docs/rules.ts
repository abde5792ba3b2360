/** Fills the tables of the page on rules. Its headings and prose are written by hand. */
import { PRODUCT_RULES } from '../../lib/catalogue/knowledge';
import { WARNING_RULES } from '../../lib/core/warning-rules';
import { PRODUCTS } from '../../lib/kube/ecosystem/products';
import type { BuiltInRule } from '../../lib/review/checks/inventory';
import { APPLYING_RULES } from '../../lib/review/checks/rules/applying';
import { DELIVERY_RULES } from '../../lib/review/checks/rules/delivery';
import { IMAGE_RULES } from '../../lib/review/checks/rules/images';
import { REFERENCE_RULES } from '../../lib/review/checks/rules/references';
import { REPOSITORY_RULES } from '../../lib/review/checks/rules/repository';
import { SAFETY_RULES } from '../../lib/review/checks/rules/safety';
import { SCHEMA_RULES } from '../../lib/review/checks/rules/schema';
import { SECRET_RULES } from '../../lib/review/checks/rules/secrets';
import { code, table } from './markdown';

/** Leaves `<name>` readable, which Markdown would take for a tag. */
const text = (sentence: string): string => sentence.replaceAll('<', '&lt;');

function rulesTable(rules: readonly BuiltInRule[]): string {
  const rows = rules.map(({ id, severity, reason, mend }) => [code(id), severity, text(reason), text(mend)]);
  return table(['Rule', 'Severity', 'Why', 'Fix'], rows);
}

const TABLES: Readonly<Record<string, string>> = {
  'What the API server refuses': rulesTable(SCHEMA_RULES),
  Applying: rulesTable(APPLYING_RULES),
  References: rulesTable(REFERENCE_RULES),
  'A followed repository': rulesTable(REPOSITORY_RULES),
  Safety: rulesTable(SAFETY_RULES),
  Secrets: rulesTable(SECRET_RULES),
  Delivery: rulesTable(DELIVERY_RULES),
  Images: rulesTable(IMAGE_RULES),
  Products: rulesTable(PRODUCT_RULES),
  "A program's settings": table(
    ['Rule', 'Severity', 'Why'],
    Object.entries(WARNING_RULES).map(([id, { severity, reason }]) => [code(id), severity, text(reason)]),
  ),
  'Names for `provides`': table(
    ['Name', 'API groups'],
    Object.entries(PRODUCTS).map(([name, one]) => [code(name), 'groups' in one ? one.groups.map(code).join(', ') : '']),
  ),
};

export function withRuleTables(page: string): string {
  const [opening = '', ...sections] = page.split(/^## /m);
  const headingOf = (section: string): string => section.split('\n', 1).join();
  const lost = Object.keys(TABLES).filter((heading) => !sections.some((section) => headingOf(section) === heading));
  if (lost.length > 0) throw new Error(`The page on rules lacks these headings: ${lost.join(', ')}`);
  const filled = sections.map((section) =>
    [`## ${section.replace(/^\|.*\n/gm, '').trimEnd()}`, TABLES[headingOf(section)] ?? []].flat().join('\n\n'),
  );
  return `${[opening.trimEnd(), ...filled].join('\n\n')}\n`;
}
