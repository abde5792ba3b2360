import { App as StockApp, type IResolver } from 'cdk8s';
import * as z from 'zod';
import { parseProps } from '../core/parse';
import { group } from '../core/props';
import { currentHost } from './host';
import type { FilePer } from './layout';
import { buildStream, synthesize } from './synthesize';

export const appProps = group({
  /** The output folder. `-o` on the command line wins over it. */
  outdir: z.string().min(1).default('dist'),
  /** Whether a release's folder holds a file for each object, or one for all. */
  filePer: z.enum(['object', 'release']).default('object'),
  /** cdk8s resolvers, for the plain `ApiObject`s of your own charts. */
  resolvers: z.array(z.custom<IResolver>()).default([]),
});

export interface AppProps extends z.input<typeof appProps> {}

/** The root of a program. It holds clusters, and writes `<outdir>/<cluster>/<release>/`. */
export class App extends StockApp {
  readonly filePer: FilePer;

  constructor(props: AppProps = {}) {
    const { filePer, ...stock } = parseProps(appProps, props, 'App');
    super(stock);
    this.filePer = filePer;
  }

  /** Checks every cluster and writes its folder. On any error the output stays as it was. */
  override synth(): void {
    (currentHost() ?? synthesize)(this);
  }

  /** The checked objects of the app's only cluster, or of the named one, in the order in which they apply. */
  override synthYaml(cluster?: string): string {
    return buildStream(this, { cluster });
  }
}
