import { Quantity, sameQuantity } from '../../lib/kube/quantity';

test.each([
  ['500m', '0.5'],
  ['1.5Gi', '1610612736'],
  ['8Ei', '9223372036854775808'],
  ['1E', '1000000000000000000'],
  ['1E3', '1000'],
  ['-.5k', '-500'],
  ['+2.', '2'],
  [1e-7, '0.0000001'],
  ['0.1n', '0.000000001'],
  ['0', '0'],
])('%s is %s', (text, decimal) => {
  expect(Quantity.of(text).toDecimal()).toBe(decimal);
});

test.each(['', '.', 'Gi', '1K', '1ki', '1 Gi', '1e', '1e99999', NaN, null, [1]])('%j is no quantity', (value) => {
  expect(Quantity.parse(value)).toBeUndefined();
});

test('division and comparison are exact', () => {
  expect(Quantity.of('0.3').dividedBy(Quantity.of('0.1')).toDecimal()).toBe('3');
  expect(Quantity.of(1).dividedBy(Quantity.of(3)).toDecimal(3)).toBe('0.334');
  expect(Quantity.of('9007199254740993').compare(Quantity.of('9007199254740992'))).toBe(1);
  expect([sameQuantity(0.5, '500m'), sameQuantity('1G', '1Gi'), sameQuantity('x', 'x')]).toEqual([true, false, false]);
});
