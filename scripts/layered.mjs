/** An ESLint rule that holds the layout of lib/. Its option lists the folders, from the first layer to the last. */
import { dirname, relative, resolve, sep } from 'node:path';

const LIB = resolve(import.meta.dirname, '..', 'lib');
const inLib = (path) => relative(LIB, path).replaceAll(sep, '/');
const isIn = (path, folder) => path === folder || path.startsWith(`${folder}/`);
const componentOf = (path) => /^(?:cozystack\/)?components\/[^/]+/.exec(path)?.[0];
/** What an outsider can import too. */
const PUBLIC = ['kit', 'kit/values', 'kit/schemas', 'kube/k8s'];
/** The one way up: the checks and the risks read what is known of single products from the catalogue. */
const KNOWLEDGE = 'catalogue/knowledge';

function faultOf(from, to, layers) {
  const [own, other] = [from, to].map((path) => layers.findIndex((layer) => isIn(path, layer)));
  if (own < 0 || to.startsWith('..')) return undefined;
  const isKnowledge = from.includes('/knowledge/');
  if (to === KNOWLEDGE && isIn(from, 'review')) return undefined;
  if (other > own) return `lib/${layers[own]} may not import lib/${layers[other]}, a later layer.`;
  if (componentOf(from) && !isKnowledge && other < layers.indexOf('components') && !PUBLIC.includes(to))
    return 'A component imports the kit and nothing below it. Add what it needs to the kit.';
  const component = componentOf(to);
  if (component && to !== component && from !== `${KNOWLEDGE}.ts` && component !== componentOf(from))
    return "Import a component's index, not its insides.";
  return undefined;
}

export const layered = {
  meta: { schema: [{ type: 'array', items: { type: 'string' } }] },
  create(context) {
    const check = ({ source }) => {
      if (!source?.value?.startsWith('.')) return;
      const to = inLib(resolve(dirname(context.filename), source.value));
      const message = faultOf(inLib(context.filename), to, context.options[0]);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
