import { expect, test } from '@jest/globals';
import { renderChart } from 'cdk8s-groundwork/runtime';
import { definition } from './chart';

test('gives its objects', () => {
  const objects = renderChart(definition).map(({ kind, metadata }) => `${kind}/${metadata.name}`);
  expect(objects.sort()).toEqual(['Deployment/release-name-shop', 'Service/release-name-shop']);
});

test('refuses a value that the chart does not have', () => {
  expect(() => renderChart(definition, { values: { noSuchValue: true } })).toThrow('noSuchValue');
});
