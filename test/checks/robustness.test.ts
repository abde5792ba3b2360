import { NEWEST_MINOR, OLDEST_MINOR } from '../../lib/kube/version';
import { checkObjects } from '../../lib/review/checks';
import { corpus } from './corpus';
import { mutants } from './mutations';

const objects = corpus().filter((object) => JSON.stringify(object).length < 10_000);

test.each([OLDEST_MINOR, NEWEST_MINOR])('no rule throws on 1.%i, however an object is damaged', (minor) => {
  const damaged = mutants(objects, 700, minor).map(({ object }) => object);
  const kubeVersion = `1.${minor}`;
  const rules = checkObjects([...objects, ...damaged], { kubeVersion }).map(({ rule }) => rule);
  expect([...new Set(rules)]).toEqual(expect.arrayContaining(['field-type', 'unknown-field', 'required-field']));
});

test('checking changes no object', () => {
  const before = JSON.stringify(objects);
  checkObjects(objects);
  expect(JSON.stringify(objects)).toBe(before);
});
