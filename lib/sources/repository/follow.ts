import { relative, sep } from 'node:path';
import { throwIfAny } from '../../kube/errors';
import { versionOf } from '../../review/checks/run';
import { assemble } from './assemble';
import { Helm } from './charts/helm';
import { ChartStore } from './charts/store';
import type { Run } from './expansion';
import { ChartMissing } from './failure';
import type { Followed, FollowOptions } from './model';
import { diskTree, resolveIn } from './tree';
import { Unknowns } from './unknowns';
import { walk } from './walk';
import { Workshop } from './workshop';

/** The objects that a cluster gets when Flux or Argo CD starts at a file or folder of a repository. */
export async function followRepository(start: string, options: FollowOptions): Promise<Followed> {
  const { root, nameOf, offline = false, kubeVersion } = options;
  const where = nameOf(start);
  const workshop = new Workshop(options.cache);
  const repository = diskTree(root, nameOf);
  const run: Run = {
    options,
    version: versionOf(kubeVersion, '--kube-version'),
    repository,
    start: resolveIn('.', relative(root, start).replaceAll(sep, '/'), where),
    workshop,
    unknowns: new Unknowns(),
    charts: new ChartStore(repository, workshop, offline),
    helm: new Helm(workshop),
  };
  try {
    const walked = await walk(run, where);
    const missing = [...walked.outcomes].flatMap(([owner, outcome]) =>
      outcome instanceof ChartMissing && !offline
        ? {
            where: owner.locate([]),
            message: `${owner.title}: ${outcome.message} With --offline, the rest is read without it.`,
          }
        : [],
    );
    throwIfAny(missing);
    return assemble(walked, run);
  } finally {
    workshop.close();
  }
}
