export { compare, compareSides, differences, type Manifests } from './comparison';
export type { Layout } from './deliveries';
export { fleetReport, type ClusterReport, type FleetReport } from './fleet';
export { Ignore } from './ignore';
export { toMarkdown } from './markdown';
export { hasDifferences, reportOn, type Report } from './report';
export { toText } from './text';
