/** What the user has asked to leave out of a comparison. */
import { GroundworkError, show } from '../../kube/errors';
import { qualifiedKind, type KubeObject } from '../../kube/object';
import { formatPath, type FieldChange } from './fields';

/** How much one pattern has left out. */
export interface Ignored {
  readonly pattern: string;
  /** The objects that were added, removed or changed in what it matches. */
  readonly objects: number;
}

interface Pattern {
  readonly text: string;
  readonly kind?: string;
  readonly path?: RegExp;
  readonly objects: Set<KubeObject>;
}

const PATTERN = /^(?:([A-Z][\w.-]*)(?::(?=.)|$))?([a-z*].*)?$/;

/** `Kind`, `Kind.group`, a field's path as the report prints it, or `Kind:path`. In a path, `*` stands for any text. */
export class Ignore {
  private readonly patterns: readonly Pattern[];

  constructor(patterns: readonly string[] = []) {
    this.patterns = [...new Set(patterns)].map((text) => {
      const [, kind, path] = PATTERN.exec(text) ?? [];
      if (kind === undefined && path === undefined) {
        const message = `${show(text)} is no kind and no field. Write it like ConfigMap, spec.replicas or Deployment:spec.replicas.`;
        throw new GroundworkError({ where: '--ignore', message });
      }
      const parts = path?.split(/\*+/).map((part) => part.replace(/\W/g, '\\$&'));
      return { text, kind, path: parts && new RegExp(`^${parts.join('.*')}(?:$|[.[])`, 's'), objects: new Set() };
    });
  }

  get tally(): Ignored[] {
    return this.patterns.map(({ text, objects }) => ({ pattern: text, objects: objects.size }));
  }

  /** Whether all of an object is left out. Ask only of one that differs, since it is counted. */
  dropsObject(object: KubeObject): boolean {
    return this.drops(object, ({ path }) => path === undefined);
  }

  dropsField(object: KubeObject, field: FieldChange): boolean {
    return this.drops(object, ({ path }) => path?.test(formatPath(field.path)) ?? true);
  }

  private drops(object: KubeObject, test: (pattern: Pattern) => boolean): boolean {
    const isOfKind = ({ kind }: Pattern): boolean =>
      kind === undefined || kind === object.kind || kind === qualifiedKind(object);
    const pattern = this.patterns.find((one) => isOfKind(one) && test(one));
    pattern?.objects.add(object);
    return pattern !== undefined;
  }
}
