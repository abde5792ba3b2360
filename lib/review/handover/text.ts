import { printable } from '../../kube/printable';
import { describeField } from '../diff/describe';
import { changeEntries, remarkEntries, restartReason, riskSection, summaryOf, type Section } from '../diff/outline';
import { sectionLines, type TextOptions } from '../diff/text';
import type { Handover } from './review';
import { stop } from './shell';

/** The report, and then the steps. */
export function handoverText(handover: Handover, options: TextOptions = {}): string {
  const { risks, restarts, leftBehind, added, changed, unchanged } = handover;
  const restarting = new Set(restarts.map(({ object }) => object));
  const whyRestarts = restarts.map((restart) => ({
    subject: restart.object,
    text: restartReason(restart),
    details: restart.fields.map(describeField),
  }));
  const sections: Section[] = [
    ...risks.map(riskSection),
    { title: 'Pods that would restart', weight: 'risk', entries: whyRestarts },
    { title: 'Left behind', weight: 'notice', entries: remarkEntries(leftBehind) },
    { title: 'Not followed', weight: 'notice', entries: (handover.unfollowed ?? []).map((text) => ({ text })) },
    { title: 'Added', weight: 'notice', entries: added.map((subject) => ({ subject })) },
    {
      title: 'Other changes',
      weight: 'notice',
      entries: changeEntries(changed.filter((one) => !restarting.has(one.object))),
    },
    { title: 'Unchanged', weight: 'rest', entries: unchanged.map((subject) => ({ subject })) },
  ];
  const verdict = `${summaryOf({ summary: handover.summary }, 'left behind')}${restarts.length === 0 ? ' No pod restarts.' : ''}`;
  const lead = handover.refusal
    ? `There are no steps yet. ${printable(handover.refusal)}`
    : 'Run these commands in order, and stop at the first that fails. --format script prints them alone.';
  return `${[...sectionLines(sections, options), verdict, '', lead, ...stepLines(handover)].join('\n')}\n`;
}

/** The steps as a script that stops at the first failure. */
export function handoverScript(handover: Handover): string {
  const header = ['#!/bin/sh', "# Hands objects over from Helm, in kubectl's current context.", 'set -eu'];
  const { refusal } = handover;
  return `${[...header, ...(refusal ? [stop(`There are no steps yet. ${refusal}`)] : stepLines(handover))].join('\n')}\n`;
}

function stepLines({ steps }: Handover): string[] {
  return steps.flatMap(({ title, notes, commands }, index) => [
    '',
    ...[`${index + 1}. ${title}.`, ...notes].map((comment) => `# ${printable(comment)}`),
    ...commands,
  ]);
}
