import type { Construct } from 'constructs';
import * as z from 'zod';
import { Component, type ObjectOf } from '../../core/component';
import { GroundworkError } from '../../kube/errors';
import { dnsLabel, group, text } from '../../core/props';
import { when } from '../../kube/json';
import type { Manifest } from '../../kube/manifest';
import type { KubeObject } from '../../kube/object';
import { addObjects, editable, inNamespace, omitting } from './objects';
import { loadedProps } from './props';
import { readPath } from './read';

export const yamlFilesProps = group({
  /** A file, or a folder of `.yaml`, `.yml` and `.json` files, from where the program runs. */
  path: text('the path of a file or a folder in the project', (path) => !/^-?$|^[a-z]+:\/\//i.test(path)),
  /** The namespace of the objects that need one and state none. */
  namespace: dnsLabel.optional(),
  ...loadedProps,
});

export interface YamlFilesProps extends z.input<typeof yamlFilesProps> {}

/** A release of manifests that are files already. One that SOPS has encrypted is delivered byte for byte. */
export class YamlFiles extends Component<z.output<typeof yamlFilesProps>> {
  constructor(scope: Construct, id: string, props: YamlFilesProps) {
    super(scope, id, yamlFilesProps, props);
    const { path, namespace, omit, privileged, provides, requires, conflicts } = this.config;
    const read = readPath(path).map((object) => inNamespace(object, namespace));
    this.refuse([
      ...when(read.length === 0, { setting: 'path', message: `"${path}" holds no object. Check the path.` }),
      ...when(privileged && !namespace, { setting: 'privileged', message: 'is about "namespace". Give that too.' }),
    ]);
    this.declare({ provides, requires, conflicts });
    if (namespace) this.declare({ defaultNamespace: namespace });
    if (namespace && privileged) this.declare({ namespaces: [{ name: namespace, privileged }] });

    const kept = omitting(read, omit, this.node.path);
    const delivered = new Set(kept.map(({ encrypted }) => encrypted));
    const torn = read.find((object) => object.encrypted && delivered.has(object.encrypted) && !kept.includes(object));
    if (torn) {
      const message = 'cannot be left out, since its file is encrypted as a whole. Remove it with sops edit.';
      throw new GroundworkError({ where: torn.locate?.([]) ?? path, message });
    }
    addObjects(this, kept);
  }

  /** One of the files' objects, to edit or patch. */
  override object<Kind extends string>(kind: Kind, name: string, namespace?: string): ObjectOf<Kind>;
  override object(kind: string, name: string, namespace?: string): Manifest<KubeObject> {
    return editable(super.object(kind, name, namespace));
  }
}
