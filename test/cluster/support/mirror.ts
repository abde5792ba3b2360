import { setTimeout as sleep } from 'node:timers/promises';
import type { KubeObject } from '../../../lib/kube/object';
import type { ApiServer } from './api-server';

/** Live copies of some kinds' objects, kept by watches, and the calls that change them. */
export class Mirror {
  private readonly kinds = new Map<string, { objects: Map<string, KubeObject>; root: string; plural?: string }>();
  private running = true;

  constructor(private readonly server: ApiServer) {}

  /** Starts to follow a kind, as soon as the server has it. */
  follow(apiVersion: string, kind: string) {
    if (this.kinds.has(kind)) return;
    this.kinds.set(kind, { objects: new Map(), root: apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}` });
    void this.keepUp(kind);
  }

  stop() {
    this.running = false;
  }

  all(kind: string) {
    return [...(this.kinds.get(kind)?.objects.values() ?? [])];
  }

  get(kind: string, name: string, namespace?: string) {
    return this.kinds.get(kind)?.objects.get(`${namespace}/${name}`);
  }

  patch(object, fields: object, subresource = '') {
    return this.change('PATCH', this.pathOf(object) + subresource, fields);
  }

  create(object) {
    return this.change('POST', this.pathOf(object).replace(/\/[^/]+$/, ''), object);
  }

  delete(object, options: object = {}) {
    return this.change('DELETE', this.pathOf(object), options);
  }

  /** A busy server may drop a call. A copy can be behind the server, so an object may be gone or there already. */
  private async change(method: string, path: string, body: object) {
    for (let tries = 1; this.running; tries++) {
      const { status, text } = await this.server
        .call(method, path, body, 'merge-patch+json')
        .catch((error) => ({ status: 503, text: error.message }));
      if (status < 300 || status === 404 || status === 409) return;
      if ((status < 500 && status !== 429) || tries === 10) throw new Error(`${method} ${path}: ${text}`);
      await sleep(500);
    }
  }

  private pathOf({ kind, metadata: { name, namespace } }) {
    const { root, plural } = this.kinds.get(kind)!;
    return `${root}${namespace ? `/namespaces/${namespace}` : ''}/${plural}/${name}`;
  }

  /** Resolves once the server has named each kind's resource, for the kinds that it has from the start. */
  async knows(...kinds: string[]) {
    while (kinds.some((kind) => !this.kinds.get(kind)!.plural)) await sleep(50);
  }

  private async keepUp(kind: string) {
    const state = this.kinds.get(kind)!;
    for (; this.running; await sleep(1000, undefined, { ref: false })) {
      const answer = await this.server.call('GET', state.root).catch(() => undefined);
      const resources = answer?.status === 200 ? JSON.parse(answer.text).resources : [];
      state.plural = resources.find((one) => one.kind === kind && !one.name.includes('/'))?.name ?? state.plural;
      if (!state.plural || !this.running) continue;
      state.objects.clear();
      await this.server.watch(`${state.root}/${state.plural}`, ({ type, object }) => {
        const key = `${object.metadata.namespace}/${object.metadata.name}`;
        if (type === 'DELETED') state.objects.delete(key);
        else if (type !== 'ERROR') state.objects.set(key, object);
      });
    }
  }
}

export function hasCondition(object, type: string) {
  return object?.status?.conditions?.some((one) => one.type === type && one.status === 'True') ?? false;
}
