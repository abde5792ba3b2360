/** `migrate --follow`. */
import { existsSync } from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { kubeVersionOf } from '../../../core/cluster';
import { clusterProps } from '../../../core/cluster-props';
import { counted } from '../../../core/counted';
import { parseProps } from '../../../core/parse';
import { dnsLabel } from '../../../core/props';
import { GroundworkError } from '../../../kube/errors';
import { when } from '../../../kube/json';
import { printableLines } from '../../../kube/printable';
import { shellCommand } from '../../../kube/shell';
import { isRevision, pathFrom, readInput } from '../../../sources/input';
import { repositoryAround } from '../../../sources/input/revision';
import { describeGaps } from '../../../sources/repository';
import { printJson } from '../../format';
import { EXIT } from '../../report';
import { readOptions, type ValuesOptions } from '../../values-options';
import { migrateRepository } from './migration';
import { refuseExisting, writeNewFiles } from './output';
import { reportOn, reportText } from './report';

export interface RepositoryOptions extends ValuesOptions {
  readonly output?: string;
  readonly only?: string[];
  readonly offline?: boolean;
  readonly cluster?: string;
  readonly format: string;
}

export async function migrateFollowed(path: string, options: RepositoryOptions): Promise<void> {
  const { output, only, offline, kubeVersion } = options;
  if (output === undefined)
    throw new GroundworkError({
      where: '--follow',
      message: 'writes several files. Name their folder with -o, such as -o .',
    });
  if (isRevision(path))
    throw new GroundworkError({
      where: path,
      message: 'is not there. migrate reads the work tree, so check the revision out.',
    });
  refuseExisting([join(output, 'main.ts')]);
  const facts = readOptions(options).cluster ?? {};
  // The program is to render its charts for the same version.
  const version = kubeVersion ?? kubeVersionOf(clusterProps.parse({})).toString();
  const [{ followed } = {}] = (await readInput(path, { follow: true, offline, kubeVersion: version })).clusters;
  if (!followed) throw new Error('The input was not followed.');

  const folder = resolve(/\.(ya?ml|json)$/.test(path) ? dirname(path) : path);
  const own = [basename(folder)].find((name) => dnsLabel.safeParse(name).success && name !== 'cluster');
  const cluster = parseProps(dnsLabel, options.cluster ?? own ?? 'prod', '--cluster');
  const source = join(repositoryAround(folder)?.root ?? resolve(), followed.home?.folder ?? '.');
  const inSource = pathFrom(source, resolve(output));
  const isOutside = inSource.split('/')[0] === '..';
  const deliveredFrom = posix.join(isOutside ? '' : inSource, 'dist');

  const { files, moves, differences } = await migrateRepository(followed, {
    cluster,
    output,
    deliveredFrom,
    only,
    facts,
  });
  const written = writeNewFiles(output, files);
  const applications = moves.map((move) => reportOn(move, differences.get(move)));
  const gaps = followed.gaps.filter(
    ({ owner }) => !only && !moves.some(({ application }) => owner && application.owner === owner),
  );
  const warnings = [
    ...when(
      !kubeVersion,
      `The charts were rendered for Kubernetes ${version}. If yours is another, run this again with --kube-version.`,
    ),
    ...when(
      isOutside,
      `${output} is not in the source that the cluster follows. Move it to the root of that, or correct delivery.path.`,
    ),
    ...when(existsSync(join(source, '.sourceignore')), `Make sure that .sourceignore lets ${deliveredFrom}/ through.`),
  ];
  if (applications.some(({ verdict }) => verdict !== 'same') || gaps.length > 0) process.exitCode = EXIT.findings;
  if (options.format === 'json') {
    return printJson({
      cluster,
      written,
      applications,
      unfollowed: gaps.map(({ where, message }) => `${where}: ${message}`),
      warnings,
    });
  }
  const next = [
    `Wrote ${join(output, 'main.ts')} and ${counted(written - 1, 'more file')}. Nothing reaches the cluster before the switch. Next:`,
    `  ${output === '.' ? '' : `(${shellCommand(['cd', output])} && `}npx groundwork synth${output === '.' ? '' : ')'}`,
    `  ${shellCommand(['npx', 'groundwork', 'handover', '--follow', path, join(output, 'dist', cluster)])}`,
  ];
  const lines = [
    ...describeGaps(gaps),
    ...reportText(applications),
    ...(written > 0 ? [...warnings, ...next] : ['Nothing was written.']),
  ];
  process.stdout.write(`${printableLines(lines.join('\n'))}\n`);
}
