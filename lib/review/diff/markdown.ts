import { printable } from '../../kube/printable';
import { outlineOf, type FleetReport } from './fleet';
import { shorten, type Entry, type Section } from './outline';
import type { Report } from './report';

/** GitHub refuses a comment of more than 65,536 characters. The rest is for headings, and for the user's own words. */
const MAX_LENGTH = 56_000;
/** Too little for a heading and an entry. */
const MIN_ROOM = 200;
const MAX_DETAILS = 20;
const PLAIN_WORD = /^(\(?[A-Za-z\d][A-Za-z\d-]*|->)$/;

export function toMarkdown(report: Report | FleetReport): string {
  const outline = outlineOf(report);
  const sections = outline.sections.filter(({ entries }) => entries.length > 0);
  const blocks = [`**${outline.summary}**`];
  let room = MAX_LENGTH;
  for (const [index, section] of sections.entries()) {
    if (room < MIN_ROOM) {
      blocks.push(`And ${sections.length - index} more sections, which \`groundwork diff --all\` prints.`);
      break;
    }
    // A long section leaves half of the room to those after it.
    const block = sectionBlock(section, index === sections.length - 1 ? room : room / 2);
    room -= Buffer.byteLength(block) + 2;
    blocks.push(block);
  }
  return `${blocks.join('\n\n')}\n`;
}

function sectionBlock({ title, scope, weight, entries, advice }: Section, room: number): string {
  const items: string[] = [];
  for (const entry of entries) {
    const item = listItem(entry);
    room -= Buffer.byteLength(item) + 1;
    if (room < 0) break;
    items.push(item);
  }
  if (items.length < entries.length) items.push(`- and ${entries.length - items.length} more`);
  const list = items.join('\n');
  if (weight === 'rest') {
    // Markdown is not read inside this tag, and GitHub links and mentions nothing inside a code element.
    const where = scope
      ? `, <code>${printable(scope).replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`)}</code>`
      : '';
    return `<details><summary>${title} (${entries.length})${where}</summary>\n\n${list}\n\n</details>`;
  }
  const heading = `### ${weight === 'risk' ? ':warning: ' : ''}${title}${scope ? `, ${prose(scope)}` : ''}`;
  return [heading, list, ...(advice ? [advice.join('\n')] : [])].join('\n\n');
}

function listItem({ subject, text, details = [] }: Entry): string {
  const lines = details.slice(0, MAX_DETAILS).map((detail) => code(shorten(detail)));
  if (details.length > MAX_DETAILS) lines.push(`and ${details.length - MAX_DETAILS} more`);
  return [`- ${[subject && code(subject), text && prose(shorten(text))].filter(Boolean).join(': ')}`, ...lines].join(
    '\n  - ',
  );
}

/** Puts each word that Markdown or GitHub could read as markup, a link or a mention into a code span. */
function prose(text: string): string {
  // Punctuation after a word stays outside its span.
  return printable(text).replace(/\S*[^\s),;:]/g, (word) => (PLAIN_WORD.test(word) ? word : code(word)));
}

function code(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  const [fence, pad] = ['`'.repeat(longest + 1), longest > 0 ? ' ' : ''];
  return fence + pad + printable(text) + pad + fence;
}
