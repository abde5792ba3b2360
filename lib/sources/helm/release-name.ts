import type { SettingProblem } from '../../core/component';
import { when } from '../../kube/json';

const MAX_RELEASE_NAME = 53;

export function releaseNameProblems(name: string): SettingProblem[] {
  const message = `"${name}" is longer than the ${MAX_RELEASE_NAME} characters that Helm allows. Give a shorter one.`;
  return when(name.length > MAX_RELEASE_NAME, { setting: 'releaseName', message });
}
