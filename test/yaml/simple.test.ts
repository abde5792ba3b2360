import fc from 'fast-check';
import { parseDocuments } from '../../lib/yaml/documents';
import { parseSyntax } from '../../lib/yaml/events';
import { NodeReader } from '../../lib/yaml/nodes';
import { readSimple } from '../../lib/yaml/simple';
import { toYaml } from '../../lib/yaml/write';
import { awkwardText } from '../support/text';

function readWhole(text: string) {
  const fail = (): never => {
    throw new Error();
  };
  try {
    return new NodeReader(parseSyntax(text, fail), {}, { values: 0, bytes: 0 }, fail).read();
  } catch {
    return 'refused';
  }
}

const oneOf = (text: string) => fc.constantFrom(...text.split('¦'));
const line = fc
  .tuple(
    oneOf('¦¦¦¦  ¦  ¦    ¦ '),
    oneOf('¦¦¦¦- ¦- ¦-   ¦-'),
    oneOf('¦a: ¦b: ¦c: ¦d:¦e: ¦f:  ¦"g": ¦\'h\': ¦1: ¦no: ¦a/b.c: ¦...: ¦k:l: ¦1:30: '),
    oneOf(
      `¦¦¦¦x¦x y¦1¦0x1F¦~¦|¦|-¦{}¦[]¦[a, "b", 'c', 1]¦"a\\n"¦'it''s'¦a:b¦a#b¦-x¦--¦- x¦a: b¦"a" b¦é\u00a0¦# c¦1e400¦.inf¦<<¦x\t¦*`,
    ),
    oneOf('¦¦¦¦ ¦ # d¦#'),
  )
  .map((parts) => `${parts.join('')}\n`);
const usual = (text: string) => !/[^\t\n -~\u00a0-\u2027]/.test(text);

test.each([
  [
    'lines in any order',
    fc.array(line, { minLength: 1, maxLength: 5 }).map((lines) => `top:\n${lines.join('')}`),
    40_000,
  ],
  [
    'what we write',
    fc.tuple(awkwardText, awkwardText).map(([key, text]) => toYaml({ a: [{ [key]: text }, text] })),
    3000,
  ],
])('of %s, the simple reader gives what the whole parser does, or gives up', (_, texts, numRuns) => {
  const simple = fc.sample(texts, { seed: 7, numRuns }).filter((text) => usual(text) && readSimple(text) !== undefined);
  expect(
    simple.filter((text) => JSON.stringify(readSimple(text)) !== JSON.stringify(readWhole(text))).slice(0, 3),
  ).toEqual([]);
  expect(simple.length).toBeGreaterThan(numRuns / 50);
});

test('a section that is met again is shared, and reads as it does alone', () => {
  const texts = fc.sample(fc.array(line, { minLength: 1, maxLength: 3 }), { seed: 8, numRuns: 20_000 });
  const sections = new Map<string, object>();
  const differs = (text: string) => JSON.stringify(readSimple(text, sections)) !== JSON.stringify(readSimple(text));
  expect(texts.flatMap((lines) => [0, 1].map((id) => `id: ${id}\ntop:\n${lines.join('')}`)).filter(differs)).toEqual(
    [],
  );
  const [first, second] = ['a', 'b'].map((name) => readSimple(`name: ${name}\nrules:\n- a\n`, sections));
  expect(first!.rules).toBe(second!.rules);
});

test('JSON objects one after another are documents, each with its line', () => {
  const documents = parseDocuments('{"a":"} {"}{"b":{}}\n\n{\n "c": 1\n}', 'in');
  expect(documents.map(({ value }) => value)).toEqual([{ a: '} {' }, { b: {} }, { c: 1 }]);
  expect(documents[2]!.locate(['c'])).toBe('in:4');
  expect(() => parseDocuments('{"a":1}\n{"b":', 'in')).toThrow('in:2');
});

test.each([`a: [${'1,'.repeat(3_000_001)}]`, `a:\n${'- 1\n'.repeat(3_000_001)}`].map((text) => ({ text })))(
  'a document with too many items is refused (%#)',
  ({ text }) => {
    expect(() => parseDocuments(text, 'in')).toThrow('in:1: has more than 3000000 keys and items');
  },
);
