import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { KubeObject } from '../kube/object';
import { RECORD } from '../output/record';
import { STEP_SUFFIX } from '../review/diff/risks/first-install';
import { entriesOf } from '../sources/input';
import { objectsOf, type SideReader } from './sides';

export interface SynthesizedRelease {
  readonly objects: KubeObject[];
  /** What holds the release's lasting objects, in the order of applying. */
  readonly paths: string[];
}

/** Synthesis puts a chart's hooks, and what they need, into folders beside the chart's own. They are part of it. */
export function readWithSteps(side: SideReader): SynthesizedRelease {
  const { start } = side.tree;
  const cluster = basename(start) === basename(resolve(start)) ? dirname(start) : join(start, '..');
  const name = basename(resolve(start));
  const isStep = (folder: string): boolean => folder !== name && folder.replace(STEP_SUFFIX, '') === name;
  const isOurs = start !== '-' && existsSync(join(cluster, RECORD));
  const steps = (isOurs ? readdirSync(cluster).sort() : []).filter(isStep).map((folder) => join(cluster, folder));
  return {
    objects: [side.read(steps.flatMap((step) => entriesOf({ ...side.tree, start: step }))), side.readAll()].flatMap(
      objectsOf,
    ),
    paths: [...steps.filter((step) => step.endsWith('-setup')), start],
  };
}
