import { GroundworkError, suggest } from '../../kube/errors';
import { typeOf, type KubeObject } from '../../kube/object';
import { withoutStringData } from '../../kube/secrets';
import { inNamespace } from '../files/objects';
import type { Engine, Pass, TemplateObject } from './rendering';

/**
 * An engine that leaves out some generated Secrets. Many charts refuse an upgrade unless they find those, so they are
 * shown what an install would make. That differs between the rounds, and so does all that the chart takes from it.
 */
export function withExistingSecrets(engine: Engine, names: readonly string[], where: string): Engine {
  const isSecret = ({ json }: TemplateObject): boolean => typeOf(json) === '/Secret';
  const isExisting = (object: TemplateObject): boolean => isSecret(object) && names.includes(object.json.metadata.name);

  function generate(pass: Pass): KubeObject[] {
    const objects = engine.run({ ...pass, isUpgrade: false, lookups: [] });
    const given = objects.filter(isSecret).map(({ json }) => json.metadata.name);
    const missing = names.find((name) => !given.includes(name));
    if (missing !== undefined) {
      const message = `the chart gives no Secret named "${missing}". ${suggest(missing, given)}`;
      throw new GroundworkError({ where, setting: 'existingSecrets', message });
    }
    return objects.filter(isExisting).map((object) => withoutStringData(inNamespace(object, pass.namespace).json));
  }

  const generated: KubeObject[][] = [];
  return {
    ...engine,
    run(pass) {
      const standIns = (generated[Math.min(pass.round, 1)] ??= generate(pass));
      return engine.run({ ...pass, standIns }).filter((object) => !isExisting(object));
    },
  };
}
