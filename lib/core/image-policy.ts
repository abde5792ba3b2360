import * as z from 'zod';
import { namesRegistry, parseImage } from '../kube/image';
import { imageParts } from './image-props';
import { ANY_REGISTRY } from './image-resolution';
import { dnsName, group, mapOf, text } from './props';

const isPrefix = (value: string): boolean => namesRegistry(`${value}/`) && parseImage(`${value}/image`) !== undefined;
const PREFIX = 'a registry such as "ghcr.io" or "registry.example.org:5000/team", without a scheme or a last slash';

const mirrors = mapOf(
  text(PREFIX, isPrefix),
  text(`"*" or ${PREFIX}`, (value) => value === ANY_REGISTRY || isPrefix(value)),
).superRefine(
  (map, context) => {
    for (const [source, target] of Object.entries(map)) {
      if (target === source || !Object.hasOwn(map, target) || map[target] === target) continue;
      const message = `${target} is itself mirrored, and an image moves only once. Name its final registry here.`;
      context.addIssue({ code: 'custom', path: [source], message });
    }
  },
  { when: ({ issues }) => issues.length === 0 },
);

const overridden = text('a repository such as "quay.io/team/app", with or without a tag', (value) => {
  const image = parseImage(value);
  return image !== undefined && image.digest === undefined;
});

const field = group({
  /** The kind of the objects: `Deployment`, or with its group, `Cluster.postgresql.cnpg.io`. */
  kind: text('a kind such as "Deployment"', /^[A-Z][\w.-]*$/),
  /** Their name, in which `*` stands for any text. By default, every object of the kind. */
  name: z.string().min(1).optional(),
  /** The field, such as `spec.steps[*].image`. It holds a reference, or a map of its parts. With `key`, where to look. */
  path: text('a path such as "spec.steps[*].image"', /^[^\s.[]\S*$/).optional(),
  /** The flag, variable or key in a file that the image is assigned to: `--sidecar-image`, `RELATED_IMAGE_*`. */
  key: text('the name of a flag, a variable or a key', /^(?=.*\w)[\w.*-]+$/).optional(),
}).refine(({ path, key }) => path !== undefined || key !== undefined, {
  params: { expected: 'an entry with a path, a key or both' },
});

/** Where a cluster gets its images. */
export const imagePolicy = group({
  /** Mirrors, by the registry or the path in one that they stand for. The longest match wins, and `*` takes the rest. */
  mirrors: mirrors.default({}),
  /** Replacements, by the repository that they replace; or by `repository:tag`, for that tag alone. */
  overrides: mapOf(imageParts, overridden).default({}),
  /** Fields of your objects that hold images, beside containers and the fields of well-known kinds. */
  fields: z.array(field).default([]),
  /** The names of Secrets that every pod pulls with. You create them, in each namespace. */
  pullSecrets: z.array(dnsName).default([]),
});

export type ImagePolicy = z.output<typeof imagePolicy>;
