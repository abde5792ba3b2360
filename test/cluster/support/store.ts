/** The API server's storage, through etcd's JSON gateway. Keys and values stay in base64, as that has them. */
const ALL = { key: btoa('/registry/'), range_end: btoa('/registry0') };
/** What the server keeps up by itself. */
const ITS_OWN = /^\/registry\/(masterleases|leases\/kube-system\/apiserver-)/;

export type Contents = Map<string, { value?: string; mod_revision: string }>;

async function call(url: string, method: string, body: object) {
  // A kept-alive socket would die unnoticed during a synchronous kubectl.
  const headers = { connection: 'close' };
  const response = await fetch(`${url}/v3/kv/${method}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`etcd refused ${method}: ${await response.text()}`);
  return response.json();
}

/** The gateway answers with at most 4 MB, which a few CRDs fill. */
export async function contentsOf(url: string, keysOnly = false): Promise<Contents> {
  const { kvs } = await call(url, 'range', { ...ALL, keys_only: keysOnly });
  return new Map(kvs.filter(({ key }) => !ITS_OWN.test(atob(key))).map((entry) => [entry.key, entry]));
}

/**
 * The server's caches follow, as they do any change. No finalizer and no controller is waited for.
 * Each change gets a revision of its own: a watch that breaks off goes on after the last revision that it has seen, and
 * would miss the rest of a transaction.
 */
export async function restore(url: string, wanted: Contents) {
  const present = await contentsOf(url, true);
  for (const key of present.keys()) if (!wanted.has(key)) await call(url, 'deleterange', { key });
  for (const [key, { value, mod_revision }] of wanted) {
    if (present.get(key)?.mod_revision !== mod_revision) await call(url, 'put', { key, value });
  }
}
