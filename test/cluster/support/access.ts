import type { KubeObject } from 'cdk8s-groundwork';
import type { AccessRequest, Identity } from '../../../lib/review/access';
import type { ApiServer } from './api-server';

/** What the server's own authorizer says. */
export async function serverAllows(server: ApiServer, { user, groups }: Identity, request: AccessRequest) {
  const [resource, subresource] = 'url' in request ? [] : request.resource.split('/');
  const attributes =
    'url' in request
      ? { nonResourceAttributes: { verb: request.verb, path: request.url } }
      : { resourceAttributes: { ...request, resource, subresource } };
  const path = '/apis/authorization.k8s.io/v1/subjectaccessreviews';
  const { status, text } = await server.call('POST', path, { spec: { user, groups, ...attributes } });
  if (status !== 201) throw new Error(text);
  return JSON.parse(text).status.allowed as boolean;
}

/** Applies objects in their order, with strict validation. */
export function applyObjects(server: ApiServer, items: readonly KubeObject[]) {
  const list = JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
  const { status, stderr } = server.kubectl(['apply', '--server-side', '--validate=strict', '-f', '-'], list);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
}
