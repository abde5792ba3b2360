import { checkObjects } from '../../lib/review/checks';
import { corpus } from './corpus';
import { mutants } from './mutations';

const objects = corpus().filter((object) => JSON.stringify(object).length < 10_000);
const damaged = mutants(objects, 3000, 7).map(({ object }) => object);

test.each(['1.29', '1.34'])('no rule throws on %s, however an object is damaged', (kubeVersion) => {
  const rules = checkObjects([...objects, ...damaged], { kubeVersion }).map(({ rule }) => rule);
  expect([...new Set(rules)]).toEqual(expect.arrayContaining(['field-type', 'unknown-field', 'required-field']));
});

test('checking changes no object', () => {
  const before = JSON.stringify(objects);
  checkObjects(objects);
  expect(JSON.stringify(objects)).toBe(before);
});
