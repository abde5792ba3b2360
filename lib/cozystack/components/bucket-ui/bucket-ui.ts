import type { Construct } from 'constructs';
import {
  deployment,
  env,
  everyPathTo,
  imageFor,
  ingress,
  nginxAnnotations,
  script,
  service,
  when,
  type Manifest,
} from '../../../kit';
import type { Deployment, EnvVarSource, Ingress, Job } from '../../../kube/k8s';
import { Application } from '../../application';
import { acmeAnnotations } from '../../application-objects';
import { createIfAbsent, type Generated } from '../../create-if-absent';
import { cozystackImages } from '../../images';
import { bucketKey, bucketUiKey, bucketUiNames, soleMakerOf } from '../../storage';
import { bucketUiProps, type BucketUiConfig, type BucketUiProps } from './props';

const PORT = 8080;

/** s3manager, a web interface for one bucket. It asks for the bucket's keys as user name and password. */
export class BucketUi extends Application<BucketUiConfig> {
  /** The host name at which it answers. */
  readonly host: string;
  readonly deployment: Manifest<Deployment>;
  readonly ingress: Manifest<Ingress>;
  /** Makes the Secrets that `existingSecrets` does not name. */
  readonly secretsJob?: Manifest<Job>;

  constructor(scope: Construct, id: string, props: BucketUiProps) {
    super(scope, id, bucketUiProps, props);
    const { namespace, config } = this;
    const names = bucketUiNames(config.bucket);
    const { credentials = names.credentials, auth = `${names.ui}-auth` } = config.existingSecrets;
    this.host = this.hostOf(config.bucket);
    soleMakerOf(this, bucketUiKey(namespace, config.bucket));
    this.declare({ follows: [bucketKey(namespace, config.bucket)] });

    const metadata = { name: names.ui, namespace };
    const selector = { app: names.ui };
    const credential = (key: string): EnvVarSource => ({ secretKeyRef: { name: credentials, key } });
    const variables = env({
      ENDPOINT: credential('endpoint'),
      SKIP_SSL_VERIFICATION: true,
      ACCESS_KEY_ID: credential('accessKey'),
      SECRET_ACCESS_KEY: credential('secretKey'),
    });
    const image = imageFor(this, cozystackImages.s3manager, config.image);
    this.deployment = deployment(this, metadata, {
      replicas: 1,
      selector,
      overrides: config,
      pod: { containers: [{ name: 's3manager', image, env: variables }] },
    });
    service(this, metadata, {
      type: 'ClusterIP',
      selector,
      ports: [{ protocol: 'TCP', port: PORT, targetPort: PORT }],
    });
    this.ingress = this.publish(names.ui, auth);
    this.secretsJob = this.makeSecrets(`${names.ui}-secrets`, credentials, auth);
  }

  private publish(name: string, auth: string): Manifest<Ingress> {
    const { namespace, host, tenancy } = this;
    const ingressClassName = tenancy.services.ingress;
    if (!ingressClassName) {
      this.warn(
        'tenant.modules.ingress',
        'is not set, so the Ingress has no class. A default controller other than ingress-nginx would serve the bucket without asking for a password. Turn on the module ingress in this tenant or in one above it.',
        'unguarded-ingress',
      );
    }
    const annotations = {
      ...nginxAnnotations({
        'auth-type': 'basic',
        'auth-secret': auth,
        'auth-realm': 'Authentication Required',
        'proxy-body-size': '0',
        'proxy-read-timeout': '99999',
        'proxy-send-timeout': '99999',
      }),
      ...acmeAnnotations(ingressClassName, tenancy.clusterValues.clusterissuer),
    };
    return ingress(
      this,
      { name, namespace, annotations },
      {
        ingressClassName,
        tls: [{ hosts: [host], secretName: `${name}-tls` }],
        rules: [{ host, http: { paths: [everyPathTo(name, PORT, 'Prefix')] } }],
      },
    );
  }

  private makeSecrets(name: string, credentials: string, auth: string): Manifest<Job> | undefined {
    const { bucket, existingSecrets, secretsJob } = this.config;
    const made = (name: string, ...fill: string[]): Generated => ({ kind: 'Secret', name, fill });
    const creates = [
      ...when(!existingSecrets.credentials, made(credentials, 'credentials_from', bucket)),
      ...when(!existingSecrets.auth, made(auth, 'htpasswd_from', credentials)),
    ];
    if (creates.length === 0) return undefined;
    return createIfAbsent(this, {
      name,
      namespace: this.namespace,
      creates,
      reads: [{ kind: 'Secret', name: existingSecrets.credentials ?? bucket }],
      functions: script(__dirname, 'secrets.sh'),
      image: secretsJob.image,
    });
  }
}
