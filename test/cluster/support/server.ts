import { ApiServer } from './api-server';

const servers: ApiServer[] = [];
afterAll(() => Promise.all(servers.map((server) => server.stop())));

/** One of the file's servers, for tests that run side by side. Each `start` empties it. */
export const serverOf = (lane: number) => (servers[lane] ??= new ApiServer());

/** An empty server for the tests of this file or `describe` block. */
export function useApiServer() {
  const server = serverOf(0);
  beforeAll(() => server.start(), 600_000);
  return server;
}
