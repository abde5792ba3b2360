import { text, trimSuffix, trunc, type Maybe } from 'cdk8s-groundwork/runtime';
import type { Chart } from '../values';

/** The name of all objects. */
export function fullname(chart: Chart): string {
  const { release, metadata } = chart;
  return release.name.includes(metadata.name)
    ? release.name
    : trimSuffix('-', trunc(63, `${release.name}-${metadata.name}`));
}

export function selectorLabels(chart: Chart): Record<string, Maybe<string>> {
  return { 'app.kubernetes.io/name': chart.metadata.name, 'app.kubernetes.io/instance': chart.release.name };
}

export function labels(chart: Chart): Record<string, Maybe<string>> {
  return { ...selectorLabels(chart), 'app.kubernetes.io/version': chart.metadata.appVersion };
}

export function image(chart: Chart): string {
  const { values } = chart;
  return text`${values.image.repository}:${values.image.tag || chart.metadata.appVersion}`;
}
