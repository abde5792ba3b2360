/** The file of one application. */
import { isList, isMap, unlessEmpty, valueAt, when, type JsonMap } from '../../../kube/json';
import { describeObject, groupOf, type KubeObject } from '../../../kube/object';
import { isBuiltInGroup } from '../../../kube/scope';
import { isEncrypted } from '../../../kube/sops';
import type { ChartRelease, FollowedObject } from '../../../sources/repository';
import { Code, commentText, formatted, imports, literal } from '../code';
import { fileOf } from './applications';
import { changesTo } from './changes';
import type { ChartFolders } from './chart-folders';
import { Constants, declaration } from './constants';
import { encryptedCopies } from './encrypted';
import { idOf, type Move } from './move';
import { fitted } from './values-fit';
import { inWrittenOrder } from './written-order';

export const RELEASES = 'releases';
const PACKAGE = 'cdk8s-groundwork';
const ACCEPTED = 'It was so in the repository that this came from.';
const QUANTITIES = /^(?:limits|requests|hard|capacity|max|min|default|defaultRequest|overhead)$/;

export interface ReleaseFile {
  /** The code, and all that it reads, by their paths from the program's folder. */
  readonly files: ReadonlyMap<string, Buffer>;
  /** The shared constants that it imports. */
  readonly shared: readonly string[];
}

export interface Surroundings {
  readonly charts: ChartFolders;
  readonly variables: ReadonlyMap<string, string>;
}

/** `addPodInfo`. The verb keeps it apart from keywords and from the program's other names. */
export function functionName(name: string): string {
  return `add${name.replace(/(?:^|-)([a-z])/g, (_, letter: string) => letter.toUpperCase()).replaceAll('-', '_')}`;
}

export function releaseFile(move: Move, surroundings: Surroundings): Promise<ReleaseFile> {
  return new ReleaseWriter(move, surroundings).write();
}

class ReleaseWriter {
  private readonly files = new Map<string, Buffer>();
  private readonly imported: Record<string, string[]> = { cdk8s: [], constructs: [], [PACKAGE]: ['type Cluster'] };
  private readonly constants = new Constants();
  private readonly above: string[] = [];
  private readonly body: string[] = [];

  constructor(
    private readonly move: Move,
    private readonly surroundings: Surroundings,
  ) {}

  async write(): Promise<ReleaseFile> {
    const { application, standIn, suppressed } = this.move;
    const { name, owner } = application;
    const chart = owner?.release && application.chartObjects.length > 0 ? owner.release : undefined;
    const className = standIn?.className ?? (chart ? 'RenderedChart' : 'Release');
    const id = idOf(this.move);
    const props = standIn?.props ?? (chart && (await this.chartProps(chart)));
    const all = unlessEmpty({
      ...props,
      release: unlessEmpty({ name: id === name ? undefined : name, ...this.move.settings }),
    });
    this.body.unshift(
      `const release = new ${this.use(className)}(cluster, ${literal(id)}${all ? `, ${literal(all)}` : ''});`,
    );
    this.addObjects();
    for (const rule of suppressed)
      this.body.push(`${this.use('suppressRule')}(release, ${literal(rule)}, ${literal(ACCEPTED)});`);

    const constants = [...this.constants.used];
    const shared = constants
      .filter(([key, value]) => this.surroundings.variables.get(key) === value)
      .map(([key]) => key);
    const text = await formatted([
      ...imports({ ...this.imported, './variables.js': shared }),
      '',
      ...constants.filter(([key]) => !shared.includes(key)).map(([key, value]) => declaration(key, value)),
      '',
      ...this.above,
      '',
      ...when(owner, `/** From ${commentText(`${owner?.title}, in ${owner && fileOf(owner)}`)}. */`),
      `export function ${functionName(name)}(cluster: Cluster): ${className} {`,
      ...this.body,
      'return release;',
      '}',
    ]);
    return { files: this.files.set(`${RELEASES}/${name}.ts`, Buffer.from(text)), shared };
  }

  private use(name: string, module: string = PACKAGE): string {
    (this.imported[module] ??= []).push(name);
    return name;
  }

  private async chartProps(release: ChartRelease): Promise<JsonMap> {
    const { name, owner, chartObjects } = this.move.application;
    const { path, typeName, files } = this.surroundings.charts.of(release.chart);
    for (const [file, content] of files) this.files.set(file, content);
    const hasValues = Object.keys(release.values).length > 0;
    if (hasValues) {
      const isInline = owner && valueAt(owner.json, ['spec', 'values']);
      const plain = isInline ? inWrittenOrder(release.values, owner.locate, ['spec', 'values']) : release.values;
      const given = this.constants.in(plain, valueAt(owner?.written, ['spec', 'values']), owner?.owner?.variables);
      const values = await fitted(given, plain, files.get(`${path}.values.ts`)?.toString() ?? '');
      this.use(`type ${typeName}`, `../${path}.values.js`);
      this.above.push(`const values: ${typeName} = ${literal(values)};`);
    }
    const { omit, generated, patches } = changesTo(
      release,
      chartObjects.map(({ json }) => json),
    );
    for (const { object, operations } of patches) {
      const { kind, metadata } = object;
      const hasNamesake = release.rendered.some(
        (one) => one !== object && one.kind === kind && one.metadata.name === metadata.name,
      );
      const target = [kind, metadata.name, ...when(hasNamesake, metadata.namespace ?? release.namespace)];
      const calls = operations.map(
        ([method, ...rest]) => `${this.use('JsonPatch', 'cdk8s')}.${method}(${rest.map(literal).join()})`,
      );
      this.body.push(`release.object(${target.map(literal).join()}).addJsonPatch(${calls.join()});`);
    }
    return {
      path,
      namespace: release.namespace,
      releaseName: release.releaseName === name ? undefined : release.releaseName,
      installed: true,
      lookups: this.move.looksUp ? [] : undefined,
      apiVersions: unlessEmpty([...release.apis]),
      existingSecrets: unlessEmpty(generated),
      omit: unlessEmpty(omit),
      values: hasValues ? new Code('values') : undefined,
    };
  }

  private addObjects(): void {
    const { name, objects, chartObjects } = this.move.application;
    const copies = encryptedCopies(objects);
    const described = new Set(chartObjects.map(({ json }) => describeObject(json)));
    for (const object of objects.filter((one) => !copies.some((copy) => copy.objects.includes(one)))) {
      const { json } = object;
      // A construct's id lacks the API group.
      const id = `${groupOf(json) || 'core'} ${describeObject(json)}`.replaceAll('/', ' ');
      const scope = described.has(describeObject(json))
        ? `new ${this.use('Construct', 'constructs')}(release, ${literal(id)})`
        : 'release';
      described.add(describeObject(json));
      const type =
        isBuiltInGroup(groupOf(json)) && this.breaksType(object)
          ? `<${this.use('type KubeObject').slice('type '.length)}>`
          : '';
      this.body.push('', `new ${this.use('Manifest')}${type}(${scope}, ${this.objectCode(object)});`);
    }
    copies.forEach(({ name: file, content, namespace }, index) => {
      const id = index === 0 ? 'secrets' : `secrets-${index + 1}`;
      const isTaken = this.files.get(`${RELEASES}/${name}/${file}`)?.equals(content) === false;
      const path = `${RELEASES}/${name}/${isTaken ? `${index + 1}-` : ''}${file}`;
      this.files.set(path, content);
      const release = unlessEmpty({ ...this.move.settings, substitute: undefined });
      this.body.push(
        '',
        `new ${this.use('YamlFiles')}(release, ${literal(id)}, ${literal({ path, namespace, release })});`,
      );
    });
    if (objects.length > 0) this.body.push('');
  }

  /** Ciphertext, a variable in place of a number and a mistake that is accepted are none of Kubernetes' types. */
  private breaksType({ json }: FollowedObject): boolean {
    const { settings, suppressed } = this.move;
    return (
      isEncrypted(json) ||
      suppressed.size > 0 ||
      (settings.substitute !== undefined && /"\$\{[^"]*\}"/.test(JSON.stringify(json.spec ?? {})))
    );
  }

  private objectCode({ json, locate, written, owner }: FollowedObject): string {
    const { apiVersion, kind, metadata, ...others } = json;
    const rest = inWrittenOrder(others, locate);
    const { name, namespace, ...marks } = metadata;
    const ordered: KubeObject = { apiVersion, kind, metadata: { name, namespace, ...marks }, ...(isMap(rest) && rest) };
    const typed = isBuiltInGroup(groupOf(json)) ? asTyped(ordered) : ordered;
    return literal(this.constants.in(typed, written, owner?.variables));
  }
}

/** The same to the API server, in the spelling that Kubernetes' types allow: no null, and quantities as text. */
function asTyped(value: unknown, key: string = '', outer: string = ''): unknown {
  if (isList(value)) return value.map((item) => asTyped(item));
  if (typeof value === 'number') return QUANTITIES.test(outer) || key === 'sizeLimit' ? String(value) : value;
  if (!isMap(value) || key === 'openAPIV3Schema') return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([name, item]) => (item === null ? [] : [[name, asTyped(item, name, key)]])),
  );
}
