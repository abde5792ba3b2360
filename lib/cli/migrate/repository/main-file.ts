/** The program's main.ts. */
import { clusterProps, type ClusterProps } from '../../../core/cluster-props';
import { compareText, deepCopy, unlessEmpty, type JsonMap } from '../../../kube/json';
import { groupOf, typeOf } from '../../../kube/object';
import { isBuiltInGroup } from '../../../kube/scope';
import { definedBy, NAMESPACE } from '../../../kube/well-known';
import { mergeValues } from '../../../sources/values/layers';
import { formatted, imports, literal } from '../code';
import { essentialProps } from '../essential';
import { dependenciesOf, type Application } from './applications';
import type { Move } from './move';
import { functionName, RELEASES } from './release-file';

export function mainFile(cluster: string, stated: ClusterProps, moves: readonly Move[]): Promise<string> {
  const applications = moves.map(({ application }) => application).sort((a, b) => compareText(a.name, b.name));
  const waits = new Map(applications.map((one) => [one, dependenciesOf(one, applications)]));
  const awaited = new Set([...waits.values()].flat());
  const variable = ({ name }: Application): string =>
    `${functionName(name).replace(/^add(\D)?/, (_, first = '_') => String(first).toLowerCase())}Release`;

  const placed = new Map<Application, string | undefined>();
  const lines: string[] = [];
  const place = (application: Application): void => {
    if (placed.has(application)) return;
    placed.set(application, undefined);
    const first = waits.get(application) ?? [];
    first.forEach(place);
    // One that is not placed by now is in a circle, which the checks of the repository report.
    const names = first.flatMap((other) => placed.get(other) ?? []);
    const call = `${functionName(application.name)}(cluster)${names.length > 0 ? `.dependsOn(${names.join()})` : ''};`;
    lines.push(awaited.has(application) ? `const ${variable(application)} = ${call}` : call);
    placed.set(application, variable(application));
  };
  applications.forEach(place);

  const files = applications.map(({ name }): [string, string[]] => [`./${RELEASES}/${name}.js`, [functionName(name)]]);
  return formatted([
    ...imports({ 'cdk8s-groundwork': ['App', 'Cluster'], ...Object.fromEntries(files) }),
    '',
    'const app = new App();',
    `const cluster = new Cluster(app, ${literal(cluster)}, ${literal(factsOf(stated, moves))});`,
    '',
    ...lines,
    '',
    'app.synth();',
  ]);
}

/** What the objects use and do not make is there already: the cluster is running. */
function factsOf(stated: ClusterProps, moves: readonly Move[]): JsonMap {
  const objects = moves
    .flatMap(({ application }) => [...application.chartObjects, ...application.objects])
    .map(({ json }) => json);
  const made = new Set(objects.filter((object) => typeOf(object) === NAMESPACE).map(({ metadata }) => metadata.name));
  const defined = new Set(objects.map(definedBy));
  const ofComponents = moves.flatMap(({ standIn }) => standIn?.facts ?? []);
  const sorted = (names: readonly (string | undefined)[]): string[] | undefined =>
    unlessEmpty([...new Set(names)].filter((name) => name !== undefined).sort(compareText));

  const used = [
    ...objects.map(({ metadata }) => metadata.namespace),
    ...moves.map(({ application }) => application.owner?.release?.namespace),
  ];
  const isGiven = (name: string): boolean => made.has(name) || /^(default|kube-(system|public|node-lease))$/.test(name);
  const groups = objects.filter((object) => !defined.has(typeOf(object))).map(groupOf);
  return essentialProps(clusterProps, {
    ...[...ofComponents, stated].map((facts): JsonMap => deepCopy({ ...facts })).reduce(mergeValues),
    provides: sorted([
      ...groups.filter((group) => !isBuiltInGroup(group)),
      ...ofComponents.flatMap(({ provides }) => provides ?? []),
    ]),
    existingNamespaces: sorted(used.filter((name) => name && !isGiven(name))),
  });
}
