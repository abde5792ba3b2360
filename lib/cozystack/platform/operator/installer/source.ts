import type { Construct } from 'constructs';
import {
  custom,
  parseImage,
  show,
  when,
  type Cluster,
  type Custom,
  type Manifest,
  type SettingProblem,
} from '../../../../kit';
import { COZYSTACK_GROUP, SYSTEM_NAMESPACE } from '../../../system';
import type { OperatorVariant } from '../../../control-plane';
import { FIRST_GENERIC, images } from './images';
import type { CozystackInstallerConfig } from './props';
import { resolveImage } from '../../../../core/image-resolution';

type Source = CozystackInstallerConfig['source'];

const OCI = 'oci://';

/** The name of the Flux source that the operator makes, and of the platform's Helm release. */
export const PLATFORM = 'cozystack-platform';

/** The fields of a PackageSource that the installer sets. */
export interface PackageSourceSpec {
  sourceRef: { kind: Source['kind']; name: string; namespace: string; path: string };
  variants: {
    name: string;
    components: {
      name: string;
      path: string;
      valuesFiles: string[];
      install: { namespace: string; releaseName: string };
    }[];
  }[];
}

export function platformSource(scope: Construct, { kind, path }: Source): Manifest<Custom<PackageSourceSpec>> {
  const metadata = {
    name: `cozystack.${PLATFORM}`,
    annotations: { 'operator.cozystack.io/skip-cozystack-values': 'true' },
  };
  return custom(scope, { apiVersion: `${COZYSTACK_GROUP}/v1alpha1`, kind: 'PackageSource' }, metadata, {
    sourceRef: { kind, name: PLATFORM, namespace: SYSTEM_NAMESPACE, path },
    variants: ['default', 'isp-full', 'isp-hosted', 'isp-full-generic'].map((name) => ({
      name,
      components: [
        {
          name: 'platform',
          path: 'core/platform',
          valuesFiles: ['values.yaml', ...when(name !== 'default', `values-${name}.yaml`)],
          install: { namespace: SYSTEM_NAMESPACE, releaseName: PLATFORM },
        },
      ],
    })),
  });
}

/** An artifact lives in a registry, so the cluster's mirrors apply to it as to an image. */
export function mirroredUrl(cluster: Cluster, url: string): string {
  const repository = url.slice(OCI.length);
  if (!url.startsWith(OCI) || parseImage(repository)?.repository !== repository) return url;
  return OCI + resolveImage(cluster.facts.images, { repository }).repository;
}

const REF_KEYS = {
  OCIRepository: ['digest', 'semver', 'semverFilter', 'tag'],
  GitRepository: ['branch', 'tag', 'semver', 'name', 'commit'],
};

/** Settings that the chart accepts, but that do not fit the Flux source which the operator makes of the URL. */
export function sourceMismatches({ url, ref, kind }: Source): SettingProblem[] {
  if (!url) return [];
  const made = url.startsWith(OCI) ? 'OCIRepository' : 'GitRepository';
  const keys = REF_KEYS[made];
  const unusable = ref
    .split(',')
    .find((pair) => pair.trim() && !keys.includes(/^\s*(\w+)\s*=\s*\S/.exec(pair)?.[1] ?? ''));
  return [
    ...when(unusable, {
      setting: 'source.ref',
      message: `the operator refuses ${show(unusable)} for ${url}. Write key=value, with one of: ${keys.join(', ')}.`,
    }),
    ...when(kind !== made, {
      setting: 'source.url',
      message: `gives a source of kind ${made}, but the PackageSource names ${kind}. Set the prop source.kind to "${made}".`,
    }),
  ];
}

/** The pin is the chart's own, and is older than the chart's generic variant. */
export function missingVariant({ ref }: Source, variant: OperatorVariant): SettingProblem[] {
  return when(variant === 'generic' && ref === `digest=${images.packages.digest}`, {
    setting: 'source.ref',
    message: `the pinned charts are those of ${images.operator.tag}, which lack the generic variant, so the network is never installed. Set it to "digest=${FIRST_GENERIC.digest}" (${FIRST_GENERIC.release}), or to a later release.`,
  });
}
