/** What is left for the user to do, since it changes a file of theirs or needs the network. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { textAt } from '../../kube/fields';
import { when } from '../../kube/json';
import { shellCommand } from '../../kube/shell';
import { LINK_NAME } from '../../output/cdk8s-cli';
import { packageInfo } from '../package-info';
import { ignoringOutput, type Project } from './project';

/** The lines that move the charts of a cdk8s program into a cluster. */
export function linesToChange(project: Project): string[] {
  const { cdk8s } = project;
  const output = textAt(cdk8s, 'output') ?? 'dist';
  const ignoring = ignoringOutput(project);
  return [
    ...when(
      cdk8s && output !== LINK_NAME,
      'In your program, put the charts into a cluster:',
      "  import { App, Cluster } from 'cdk8s-groundwork';   // in place of the App of cdk8s",
      `  const app = new App(${output === 'dist' ? '' : `{ outdir: ${JSON.stringify(output)} }`});`,
      "  const prod = new Cluster(app, 'prod', { keepNames: true });",
      "  new MyChart(prod, 'my-chart');                     // in place of app, with the same id",
      `In cdk8s.yaml, with that same change, since cdk8s deletes its output before the program runs:`,
      `  output: ${LINK_NAME}`,
      `The old files of ${output}/ stay until you delete them. Compare them with the new ones first, with groundwork diff.`,
    ),
    ...when(
      ignoring,
      `Git ignores dist/, which Flux and Argo CD read from the repository. Take it out of ${ignoring}.`,
    ),
  ];
}

/** `needed` are the packages that the project must name, with their versions. */
export function nextCommands(project: Project, needed: Readonly<Record<string, string>>): string[] {
  const { folder, manager, packages, manifest } = project;
  const { name } = packageInfo();
  const missing = Object.entries(needed).filter(([one]) => manifest && !packages.has(one));
  const words = missing.map(([one, version]) => `"${one}@${version}"`).join(' ');
  const isInstalled = packages.has(name) || existsSync(join(folder, 'node_modules', name));
  return [
    ...when(folder !== '.', shellCommand(['cd', folder])),
    ...when(!isInstalled, `${manager.add} <the tarball or git URL of ${name}>`),
    ...when(words, `${manager.add} ${manager.dev} ${words}`),
  ];
}
