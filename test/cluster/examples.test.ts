import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareText } from '../../lib/kube/json';
import { describeObject, identityOf, podTemplateOf, type KubeObject } from '../../lib/kube/object';
import { ENFORCE_LABEL } from '../../lib/kube/pod-security';
import { withoutStringData } from '../../lib/kube/secrets';
import { objectsIn } from '../../lib/synth/model';
import { ROOT } from '../support/cli';
import { actAsFlux, admitPod, appliedBy, kustomizeBuild, pathOf, runApply, stored } from './support/delivery';
import { installSurroundings, loadExamples, reachOf, repositoryOf } from './support/examples';
import { applyObjects, parseObjects } from './support/foreign';
import { useApiServer } from './support/server';

/** Argo CD's own finalizer has no slash in its name. */
const EXPLAINED = /^Warning: .*prefer a domain-qualified finalizer name/;
const unexplained = (stderr: string) => stderr.split('\n').filter((line) => line && !EXPLAINED.test(line));

const sorted = (objects: KubeObject[]) => objects.toSorted((a, b) => compareText(identityOf(a), identityOf(b)));

describe.each(loadExamples())('$title', (example) => {
  const server = useApiServer();
  const { plan, title } = example;
  const { facts, releases } = plan;
  const { repository, folder } = repositoryOf(example, title.startsWith('dist/') ? ROOT : undefined);
  const { tool } = facts.delivery;
  const entry = join(folder, `_${tool}`);
  const objects = kustomizeBuild(folder);
  const root = tool === 'kubectl' ? [] : parseObjects(readFileSync(join(entry, 'root.yaml'), 'utf8'));
  const delivering = tool === 'kubectl' ? [] : [...root, ...kustomizeBuild(entry)];

  const reach = reachOf(example);
  const reached = new Set(
    objectsIn(reach.releases.filter(({ declared }) => !declared.settings.suspend)).map(identityOf),
  );
  const applied = objects.filter((object) => reached.has(identityOf(object)));

  beforeAll(() => installSurroundings(server, plan, [...objects, ...delivering]));

  test('kustomize gives the objects as they are stored, and in order', () => {
    const expected = objectsIn(releases);
    // What is committed is for the version that main.ts states, and the plan is for the server's.
    if (repository === ROOT) expect(objects.map(identityOf)).toEqual(expected.map(identityOf));
    else expect(objects).toEqual(expected.map(withoutStringData));
  });

  test("each release's folder builds", () => {
    const built = releases.flatMap(({ name }) => kustomizeBuild(join(folder, name)));
    expect(sorted(built)).toEqual(sorted(objects));
  });

  test('applies to an empty server in one pass, and a second pass changes nothing', () => {
    const versions = () => {
      const { status, stderr } = runApply(server, folder, '--no-wait', ...reach.args);
      expect({ status, stderr: unexplained(stderr) }).toEqual({ status: 0, stderr: [] });
      actAsFlux(server, applied);
      // The API server writes any claim once more on its second apply, so a claim is compared by its content.
      return Object.entries(stored(server, applied)).map(([key, { metadata, ...content }]) => {
        const { resourceVersion, ...rest } = metadata;
        return [key, content.kind === 'PersistentVolumeClaim' ? [rest, content] : resourceVersion];
      });
    };
    const first = versions();
    expect(first).toHaveLength(applied.length);
    expect(versions()).toEqual(first);
  }, 600_000);

  test("every workload's pod is admitted at its namespace's Pod Security level", async () => {
    // Talos enforces baseline where there is no label. The Namespaces that synthesis adds must hold up under that anywhere.
    const strict = reach.releases.filter(({ name }) => facts.distribution?.enforcesBaseline || name === 'namespaces');
    const unlabelled = strict
      .flatMap((release) => release.objects.map(({ json }) => json))
      .filter(({ kind, metadata }) => kind === 'Namespace' && !metadata.labels?.[ENFORCE_LABEL]);
    const labels = { [ENFORCE_LABEL]: 'baseline' };
    applyObjects(
      server,
      unlabelled.map((json) => ({ ...json, metadata: { name: json.metadata.name, labels } })),
    );

    for (const workload of applied.filter(podTemplateOf)) {
      expect([describeObject(workload), await admitPod(server, workload)]).toEqual([
        describeObject(workload),
        'admitted',
      ]);
    }
  });

  if (tool === 'kubectl') return;

  test(`the objects for ${tool} are valid, and their paths build to the whole cluster`, () => {
    const apply = ['apply', '--server-side', '--force-conflicts', '--validate=strict'];
    for (const source of [
      ['-f', join(entry, 'root.yaml')],
      ['-k', entry],
    ]) {
      const { status, stderr } = server.kubectl([...apply, ...source]);
      expect({ status, stderr: unexplained(stderr) }).toEqual({ status: 0, stderr: [] });
    }

    const delivered = appliedBy(root[0], repository).flatMap((child) =>
      pathOf(child) ? appliedBy(child, repository) : child,
    );
    expect(sorted(delivered)).toEqual(sorted(objects));
  }, 600_000);
});
