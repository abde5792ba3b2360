import { readKruiseValues } from 'cdk8s-groundwork';

const own = { manager: { replicas: 5 } };

test("values under the chart's name are read as the chart's", () => {
  expect(readKruiseValues({ kruise: { ...own, enabled: true }, global: { team: 'a' } })).toMatchObject({
    props: readKruiseValues(own).props,
    warnings: [],
  });
});

test("the umbrella's other keys are named", () => {
  expect(readKruiseValues({ kruise: own, redis: { replicas: 1 } }).warnings).toMatchObject([{ setting: 'redis' }]);
});

test("beside a key of the chart, the chart's name is an unknown key", () => {
  expect(() => readKruiseValues({ kruise: own, ...own })).toThrow('kruise: is not a value of this chart');
});

test('ignoring every value is refused', () => {
  expect(() => readKruiseValues({ alias: own }, { ignoreUnknown: true })).toThrow('all would be ignored');
  expect(readKruiseValues({ alias: own, ...own }, { ignoreUnknown: true }).warnings).toHaveLength(1);
});
