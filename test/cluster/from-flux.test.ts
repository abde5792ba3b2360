/** Follows docs/from-flux.md block by block. No controller of Flux runs, so the test does what those would. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { valueAt } from '../../lib/kube/json';
import { identityOf, podTemplateOf, type KubeObject } from '../../lib/kube/object';
import { toYamlStream } from '../../lib/yaml/write';
import { follow } from '../repository/support';
import { BIN, readFiles, ROOT, tempFolder, tempProject, writeFiles } from '../support/cli';
import { binary } from './support/binaries';
import { applyObjects, installForeignKinds } from './support/foreign';
import { useApiServer } from './support/server';

const server = useApiServer();

const page = readFileSync(join(ROOT, 'docs', 'from-flux.md'), 'utf8');
const blocks = [...page.matchAll(/^```(\w+)\n([^]*?)^```$/gm)].map(([, kind, text]) => ({ kind, text }));

const home = tempFolder({ '.gitconfig': '[user]\nname = test\nemail = test@example.org\n' });
const repository = tempProject(readFiles(join(ROOT, 'examples', 'flux-repository')));

/** The package is in place already, and test/package/ tests its installation. */
const WITHOUT_NPM = `npm() { :; }\nnpx() { shift; node '${BIN}' "$@"; }\n`;

/** Runs commands in the repository, and returns what they print. */
function run(commands: string) {
  const folders = [binary('kubectl'), binary('helm'), process.execPath].map((path) => dirname(path));
  const env = {
    ...server.env,
    HOME: home,
    GROUNDWORK_CACHE: home,
    PATH: [...folders, process.env.PATH].join(delimiter),
  };
  const script = `exec 2>&1\n${WITHOUT_NPM}${commands}`;
  const { status, stdout } = spawnSync('sh', ['-ec', script], { cwd: repository, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${commands}\nexits with ${status}:\n${stdout}`);
  return stdout;
}

/** Makes the edit of a diff block, whose first line names the file. */
function edit(diff: string) {
  const [heading, ...lines] = diff.trimEnd().split('\n');
  const file = heading.slice('# '.length);
  const without = (sign: string) => lines.flatMap((line) => (line.startsWith(sign) ? [] : line.slice(1))).join('\n');
  const text = readFileSync(join(repository, file), 'utf8');
  expect(text).toContain(without('+'));
  writeFiles(repository, { [file]: text.replace(without('+'), without('-')) });
}

const live = (what: string): KubeObject[] => JSON.parse(run(`kubectl get ${what} -o json`)).items;

let applied: KubeObject[] = [];

/** Applies what the Kustomizations give, and prunes what they gave before. */
async function reconcile() {
  const followed = await follow(repository, { cache: home }, 'clusters/prod');
  expect(followed.gaps).toEqual([]);
  const objects = followed.objects.filter(({ template }) => !template).map(({ json }) => json);
  const gone = applied.filter((old) => !objects.some((object) => identityOf(object) === identityOf(old)));
  // Flux would uninstall a release that is not suspended.
  expect(gone.filter(({ kind, spec }) => kind === 'HelmRelease' && !valueAt(spec, ['suspend']))).toEqual([]);
  // The old Kustomization may go before the new one has applied its objects.
  const handedOver =
    gone.length > 0 ? applied.filter(({ kind }) => /^(Namespace|StorageClass|Persistent)/.test(kind)) : [];
  expect(handedOver.filter(({ metadata }) => !metadata.annotations?.['kustomize.toolkit.fluxcd.io/prune'])).toEqual([]);
  if (gone.length > 0) expect(server.kubectl(['delete', '-f', '-'], toYamlStream(gone))).toMatchObject({ status: 0 });

  installForeignKinds(server, objects);
  const apply = ['apply', '--server-side', '--force-conflicts', '--field-manager=kustomize-controller', '-f', '-'];
  applied = objects.toSorted((a, b) => Number(b.kind === 'Namespace') - Number(a.kind === 'Namespace'));
  expect(server.kubectl(apply, toYamlStream(applied))).toMatchObject({ status: 0 });
}

function installAsHelmController() {
  for (const { metadata, spec } of live('helmreleases -A')) {
    const values = join(tempFolder({ 'values.json': JSON.stringify(valueAt(spec, ['values'])) }), 'values.json');
    run(`helm install ${metadata.name} charts/web -n web -f '${values}'`);
  }
}

const running = () =>
  live('deployments,services,pvc -n web').map((one) => [valueAt(one, ['metadata', 'uid']), podTemplateOf(one)]);

test('the walk-through leads from a repository to a merged change, and restarts nothing', async () => {
  run(`git init -q --bare -b main '${home}/origin'
       git init -q -b main
       git remote add origin '${home}/origin'
       git add apps charts clusters infrastructure
       git commit -qm Start
       git push -qu origin main`);
  applyObjects(server, [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'flux-system' } }]);
  await reconcile();
  installAsHelmController();
  const before = running();
  expect(before).toHaveLength(5);

  let printed = '';
  for (const { kind, text } of blocks) {
    if (kind === 'diff') {
      // The page's patches are those of the plan.
      for (const [line] of text.matchAll(/(?<=^\+ +)(?:- target|patch): .*/gm)) expect(printed).toContain(line);
      edit(text);
    } else if (kind === 'sh') printed = run(text);
    else for (const part of text.split(/^\.\.\.$/m)) expect(printed).toContain(part.trim());
    if (text.includes('git push')) await reconcile();
  }

  expect(running()).toEqual(before);
  expect(live('deployments -n web')).toMatchObject([{ spec: { replicas: 1 } }, { spec: { replicas: 3 } }]);
  expect(live('helmreleases -A')).toEqual([]);
  expect(run('helm list -A -q')).toBe('');
  expect(run("git ls-files ':!dist'")).not.toMatch(/handover|node_modules/);
}, 600_000);
