import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { groundwork, ROOT } from './support/cli';

const read = (page: string) => readFileSync(join(ROOT, page), 'utf8');
const manual = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md'))
  .map((file) => join('docs', file));

const proseOf = (page: string) => read(page).replace(/^ *```[^]*?^ *```$/gm, '');

/** A page's links within the repository, as a path from its root and an anchor. */
function linksOf(page: string) {
  return [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#\s]*)(?:#([^)\s]+))?\)/g)].map(([, path, anchor]) => ({
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('the README shows the graph that the command prints', () => {
  const { stdout } = groundwork(['graph', '--format', 'mermaid'], { cwd: join(ROOT, 'examples', 'k3s') });
  expect(read('README.md')).toContain(`\`\`\`mermaid\n${stdout}\`\`\``);
});

test('the README leads to every page', () => {
  const reached = new Set(['README.md']);
  for (const page of reached) {
    for (const { target } of linksOf(page))
      if (target.endsWith('.md') && existsSync(join(ROOT, target))) reached.add(target);
  }
  expect(manual.filter((page) => !reached.has(page))).toEqual([]);
});

test('the manual stays short', () => {
  const topics = manual.filter((page) => dirname(page) === 'docs');
  expect(topics.length).toBeLessThanOrEqual(14);
  expect(topics.map(read).join(' ').split(/\s+/).length).toBeLessThanOrEqual(15_000);
});

test('every link leads somewhere', () => {
  const broken = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', ...manual].flatMap((page) =>
    linksOf(page)
      .filter(
        ({ target, anchor }) => !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
      )
      .map((link) => ({ page, ...link })),
  );
  expect(broken).toEqual([]);
});
