/**
 * Upstream once wrote its CRDs by hand, and now generates them from the Go types. The generated ones have Kubernetes' own
 * schemas for selectors and conditions, and have lost most enums, bounds and rules. Each kind is stated once, in these words.
 */
import { schema as s, unlessEmpty, type Crd } from '../../../kit';
import type { KubeOvnVersion } from '../versions';
import { GROUP, texts, type Kind } from './shared';

export class Dialect {
  readonly has: KubeOvnVersion['has'];
  readonly isGenerated: boolean;

  constructor({ has }: KubeOvnVersion) {
    this.has = has;
    this.isGenerated = has('generatedCrds');
  }

  kind({ names, description, scope = 'Cluster', conversion, ...version }: Kind): Crd {
    const { columns, required, name, spec, status } = version;
    const subresources = version.subresources ?? (status && { status: {} });
    const fields = { spec, ...(status && { status }) };
    const common = { group: GROUP, description, scope };
    const v1 = { name: 'v1', additionalPrinterColumns: columns };
    if (this.isGenerated) {
      const versions = [{ ...v1, subresources, schema: s.resource(fields, { required }) }];
      return { ...common, names: { listKind: `${names.kind}List`, ...names }, versions };
    }
    const schema = s.object<string>({ ...(name && { metadata: s.object({ name }) }), ...fields });
    return { ...common, names, conversion, versions: [{ ...v1, subresources: unlessEmpty(subresources), schema }] };
  }

  /** Fields that came with the generated CRDs. */
  added(fields: Record<string, s.Schema>): Record<string, s.Schema> {
    return this.isGenerated ? fields : {};
  }

  /** Limits that went with the hand-written ones. */
  limits(limits: s.Schema): s.Schema {
    return this.isGenerated ? {} : limits;
  }

  oneOf(values: string[], more?: s.Schema): s.Schema {
    return s.string({ ...this.limits({ enum: values }), ...more });
  }

  setOf(items: s.Schema, more?: s.Schema): s.Schema {
    return s.array(items, this.limits({ 'x-kubernetes-list-type': 'set', ...more }));
  }

  between(minimum: number, maximum: number): s.Schema {
    return this.limits({ minimum, maximum });
  }

  /** Upstream wrote `min` and `max`, which are no OpenAPI keywords and limit nothing. */
  misspeltBounds(min: number, max: number): s.Schema {
    return this.isGenerated ? s.integer() : Object.assign(s.integer(), { min, max });
  }

  /** A label selector, given its hand-written form. */
  selector(handWritten: s.Schema): s.Schema {
    return this.isGenerated ? s.labelSelector() : handWritten;
  }

  conditions(...more: string[]): s.Schema {
    return s.array(
      s.object({
        ...texts(...more, 'type', 'status', 'reason', 'message', 'lastUpdateTime', 'lastTransitionTime'),
        ...this.added({
          lastUpdateTime: s.dateTime(),
          lastTransitionTime: s.dateTime(),
          observedGeneration: s.int64(),
        }),
      }),
    );
  }

  tolerations(operators: string[], effects: string[]): s.Schema {
    return s.array(
      s.object({
        ...texts('key', 'value'),
        operator: this.oneOf(operators),
        effect: this.oneOf(effects),
        tolerationSeconds: s.int64(),
      }),
    );
  }
}
