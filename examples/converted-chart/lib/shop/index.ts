import { ConvertedChart, type ConvertedChartProps } from 'cdk8s-groundwork/runtime';
import type { Construct } from 'constructs';
import { definition } from './chart';
import type { Values } from './values';

export { definition } from './chart';
export type { Values } from './values';

export type ShopProps = ConvertedChartProps<Values>;

/**
 * A web shop, with a Job that migrates its database.
 *
 * Converted from the Helm chart shop 1.4.0.
 */
export class Shop extends ConvertedChart<Values> {
  constructor(scope: Construct, id: string, props: ShopProps) {
    super(scope, id, definition, props);
  }
}
