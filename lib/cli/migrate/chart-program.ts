/** A program that renders the chart of a HelmRelease or an Application, where no component can stand in for it. */
import type { Problem } from '../../kube/errors';
import { textAt } from '../../kube/fields';
import { unlessEmpty, valueAt, when } from '../../kube/json';
import { shellCommand } from '../../kube/shell';
import type { ReadOptions } from '../../sources/values/draft';
import { openInstallation } from '../../sources/values/installations';
import type { Installation } from '../../sources/values/installations/installation';
import { Layers, pathsIn } from '../../sources/values/layers';
import { variableIn } from '../../sources/values/variables';
import type { SourceDocument } from '../../yaml/documents';
import { LiteralWriter } from './literal';
import { programOf, type Program } from './program';

export interface ChartInput {
  readonly chart: string;
  readonly write: (clusterName: string) => Promise<Program & { readonly todo: readonly Problem[] }>;
}

/** Nothing if the input installs no chart. */
export function chartInput(
  input: readonly SourceDocument[],
  name: string,
  options: ReadOptions,
): ChartInput | undefined {
  if (!input.some(({ value }) => textAt(value, 'kind') && textAt(value, 'apiVersion'))) return undefined;
  const { documents, installation, unseen } = openInstallation(input, { ...options, name });
  const chart = installation?.chart ?? installation?.release?.text;
  if (!installation || !chart) return undefined;
  const write: ChartInput['write'] = async (clusterName) => {
    const layers = new Layers(documents);
    const id = options.release ?? installation.release?.text ?? chart;
    const namespace = options.namespace ?? installation.namespace?.text;
    const { where } = installation;
    const todo = [
      { where, message: `fetch the chart: ${vendorCommand(chart, installation, input, options.chartVersion)}` },
      ...when(!namespace, { where, message: 'names no namespace, so "default" is used. Pass --namespace.' }),
      ...unseen,
      ...variablesIn(layers),
    ];
    const props = {
      path: `charts/${chart}`,
      namespace: namespace ?? 'default',
      installed: true,
      values: unlessEmpty(layers.merged),
    };
    const construction = {
      className: 'RenderedChart',
      id,
      props,
      clusterName,
      facts: options.cluster ?? {},
      unseen: todo,
    };
    return { ...(await programOf(construction, new LiteralWriter(chart))), todo };
  };
  return { chart, write };
}

function vendorCommand(chart: string, { pin }: Installation, input: readonly SourceDocument[], flag?: string): string {
  const fields = [
    ['spec', 'url'],
    ['spec', 'repo'],
    ['spec', 'source', 'repoURL'],
  ];
  const urls = new Set(input.flatMap(({ value }) => fields.flatMap((path) => textAt(value, ...path) ?? [])));
  const [url = 'REPOSITORY_URL'] = urls.size === 1 ? urls : [];
  const address = url.replace(/\/\/[^/]*@/, '//').replace(/\/$/, '');
  const source = address.startsWith('oci://')
    ? [address.endsWith(`/${chart}`) ? address : `${address}/${chart}`]
    : [address, chart];
  const version = flag ?? pin?.text;
  return shellCommand(['npx', 'groundwork', 'vendor', ...source, ...(version ? ['--version', version] : [])]);
}

function variablesIn(layers: Layers): Problem[] {
  return pathsIn(layers.merged).flatMap((path) => {
    const variable = variableIn(textAt([valueAt(layers.merged, path)], '0') ?? '');
    const message = `holds the variable ${variable}. Write its value, or list it in release.substitute for Flux to fill.`;
    return variable ? { where: layers.locate(path) ?? '', setting: path.join('.'), message } : [];
  });
}
