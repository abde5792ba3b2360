/** The GitHub workflow that reviews each pull request. */
import { relative, sep } from 'node:path';
import { toYaml } from '../../yaml/write';
import { unattended, type Project } from './project';

export const WORKFLOW_FILE = '.github/workflows/groundwork.yaml';

/** `start` is where Flux or Argo CD starts. Without it, the project's program and its `dist/` are reviewed. */
export function workflow({ folder, manager }: Project, root: string, start: string | undefined): string {
  const groundwork = unattended(manager);
  const follow = start === undefined ? '' : ' --follow';
  const steps = [
    { uses: 'actions/checkout@v4', with: { 'fetch-depth': 0 } },
    { uses: 'actions/setup-node@v4', with: { 'node-version': 24 } },
    { run: manager.name === 'npm' ? manager.install : `npm install --global ${manager.name}\n${manager.install}\n` },
    {
      run:
        start === undefined ? `${groundwork} synth --check` : `${groundwork} check --follow "$START" --format github`,
    },
    {
      name: 'What the pull request changes',
      if: '${{ !cancelled() }}',
      // Status 1 only says that there are differences.
      run: `${groundwork} diff${follow} "origin/$GITHUB_BASE_REF:./$START" "./$START" --format markdown >>"$GITHUB_STEP_SUMMARY" || [ $? = 1 ]`,
    },
  ];
  const defaults = { run: { 'working-directory': literal(relative(root, folder).replaceAll(sep, '/') || '.') } };
  return toYaml({
    name: 'groundwork',
    on: 'pull_request',
    permissions: { contents: 'read' },
    jobs: { review: { 'runs-on': 'ubuntu-latest', defaults, env: { START: literal(start ?? 'dist') }, steps } },
  });
}

/** GitHub would evaluate a `${{` in a path. */
function literal(text: string): string {
  return text.replaceAll('${{', "${{ '${{' }}");
}
