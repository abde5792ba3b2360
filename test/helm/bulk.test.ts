import { checkObjects } from '../../lib/review/checks/run';
import { largeAmong, recall, study } from '../../lib/sources/helm/bulk';
import { deepCopy } from '../../lib/kube/json';
import type { KubeObject } from '../../lib/kube/object';
import { toYaml } from '../../lib/yaml/write';
import { crd, object } from './support';

test('a cached rendering gives the same objects, files and findings as a fresh one', () => {
  const filler = 'é\n'.repeat(2000);
  const described = (kind: string, spec: object = {}) => {
    const made = crd(kind);
    Object.assign(made.spec.versions[0]!.schema.openAPIV3Schema, {
      description: filler,
      type: 'object',
      properties: { size: { type: 'integer' } },
    });
    return { ...made, spec: { ...made.spec, ...spec } };
  };
  const objects: KubeObject[] = deepCopy([
    described('Widget'),
    described('Gadget', { scopee: 'Cluster' }),
    { ...object('Widget', 'one', { size: 'large' }), apiVersion: 'example.org/v1' },
    object('ConfigMap', 'settings', { data: { filler, password: 'hunter2-hunter2' } }),
    object('ConfigMap', 'huge', { data: { filler: 'x '.repeat(2 ** 19 + 1) } }),
  ]);
  const outcome = (all: KubeObject[]) => ({
    files: all.map(toYaml),
    findings: checkObjects(all).map(({ rule, path }) => [rule, ...path]),
  });
  const fresh = outcome(deepCopy(objects));
  expect(fresh.findings.map(([rule]) => rule)).toEqual(
    expect.arrayContaining(['unknown-field', 'field-type', 'password', 'too-large']),
  );

  const rendered = objects.map((json) => ({ json, template: 'a' }));
  const kept = JSON.parse(JSON.stringify({ rendered, notes: study(largeAmong(rendered), '1.34') }));
  recall(kept.rendered, kept.notes);
  const cached = kept.rendered.map(({ json }) => json);
  expect(outcome(cached)).toEqual(fresh);
  expect(JSON.stringify(cached)).toBe(JSON.stringify(objects));
});
