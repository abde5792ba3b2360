/** apply.sh with the real sops and age, against a real API server. */
import { execFileSync, spawnSync } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { YamlFiles } from '../../lib';
import { filesOf, FLUX, newCluster } from '../delivery/support';
import { tempFolder } from '../support/cli';
import { binary } from './support/binaries';
import { useApiServer } from './support/server';

const server = useApiServer();

test('a key that leaves an encrypted Secret leaves the server, in a namespace that synthesis has added', () => {
  const key = execFileSync(binary('age-keygen'), { stdio: 'pipe', encoding: 'utf8' });
  const recipient = /age1\w+/.exec(key)![0];
  const PATH = [dirname(binary('kubectl')), dirname(binary('sops')), process.env.PATH].join(delimiter);
  const env = { ...server.env, PATH, SOPS_AGE_KEY: key };

  const apply = (entries: string, namespace: string) => {
    const secret = (name: string) =>
      `apiVersion: v1\nkind: Secret\nmetadata: { name: ${name}, ${namespace} }\nstringData: { ${entries} }\n`;
    const path = join(tempFolder({ 'db.yaml': `${secret('a')}---\n${secret('b')}` }), 'db.yaml');
    execFileSync(binary('sops'), ['-e', '-i', `--age=${recipient}`, '--encrypted-regex=^stringData$', path]);
    const cluster = newCluster({ delivery: { ...FLUX, decryption: {} } });
    new YamlFiles(cluster, 'shop', { path, namespace: 'default' });
    const folder = tempFolder(Object.fromEntries(filesOf(cluster).files));
    const { status, stderr } = spawnSync('sh', [join(folder, 'apply.sh')], { env, encoding: 'utf8' });
    expect({ status, stderr }).toMatchObject({ status: 0 });
    const { items } = JSON.parse(server.kubectl(['get', 'secrets', 'a', 'b', '--output=json']).stdout);
    return items.map(({ data, metadata }) => ({ data, version: metadata.resourceVersion }));
  };

  const both = { data: { north: btoa('one\n---\n'), south: btoa('two') } };
  expect(apply('north: "one\\n---\\n", south: two', 'namespace: default')).toMatchObject([both, both]);
  const fewer = apply('south: three', '');
  expect(fewer.map(({ data }) => data)).toEqual([{ south: btoa('three') }, { south: btoa('three') }]);
  expect(apply('south: three', '')).toEqual(fewer);
}, 120_000);
