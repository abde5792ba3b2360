import { checkObjects } from '../../lib/checks';
import { corpus } from './corpus';
import { mutants } from './mutations';

const objects = corpus().filter((object) => JSON.stringify(object).length < 10_000);

test('no rule throws, however an object is damaged', () => {
  const damaged = mutants(objects, 3000, 7).map(({ object }) => object);
  const rules = new Set<string>();
  for (let start = 0; start < damaged.length; start += 100) {
    const kubeVersion = start % 200 ? '1.29' : '1.34';
    for (const { rule } of checkObjects([...objects, ...damaged.slice(start, start + 100)], { kubeVersion }))
      rules.add(rule);
  }
  expect([...rules]).toEqual(expect.arrayContaining(['field-type', 'unknown-field', 'required-field']));
});

test('checking changes no object', () => {
  const before = JSON.stringify(objects);
  checkObjects(objects);
  expect(JSON.stringify(objects)).toBe(before);
});
