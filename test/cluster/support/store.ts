/** The API server's storage, through etcd's JSON gateway. Keys and values stay in base64, as that has them. */
const ALL = { key: btoa('/registry/'), range_end: btoa('/registry0') };
/** What the server keeps up by itself. */
const ITS_OWN = /^\/registry\/(masterleases|leases\/kube-system\/apiserver-)/;

export type Contents = Map<string, string>;

async function call(url: string, method: string, body: object) {
  // A kept-alive socket would die unnoticed during a synchronous kubectl.
  const headers = { connection: 'close' };
  const response = await fetch(`${url}/v3/kv/${method}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`etcd refused ${method}: ${await response.text()}`);
  return response.json();
}

export async function contentsOf(url: string): Promise<Contents> {
  const { kvs } = await call(url, 'range', ALL);
  return new Map(kvs.filter(({ key }) => !ITS_OWN.test(atob(key))).map(({ key, value }) => [key, value]));
}

/** The server's caches follow, as they do any change. No finalizer and no controller is waited for. */
export async function restore(url: string, wanted: Contents) {
  const present = await contentsOf(url);
  const steps = [
    ...[...present.keys()].filter((key) => !wanted.has(key)).map((key) => ({ request_delete_range: { key } })),
    ...[...wanted]
      .filter(([key, value]) => present.get(key) !== value)
      .map(([key, value]) => ({ request_put: { key, value } })),
  ];
  // etcd takes 128 in one transaction.
  while (steps.length > 0) await call(url, 'txn', { success: steps.splice(0, 128) });
}
