import { column, kindNames, schema as s, type Crd } from '../../../kit';
import { COZYSTACK_GROUP } from '../../system';

export const DASHBOARD_GROUP = `dashboard.${COZYSTACK_GROUP}`;

/** The dashboard's kinds differ only in name: the user interface alone knows what their specs hold. */
function dashboardKind(kind: string, plural: string, description: string, shortNames?: string[]): Crd {
  const status = s.object({ conditions: s.array(s.condition()), observedGeneration: s.int64() });
  const schema = s.resource({ spec: s.open({ type: 'object' }), status }, { required: ['spec'] });
  return {
    group: DASHBOARD_GROUP,
    names: kindNames(kind, plural, shortNames),
    scope: 'Cluster',
    description,
    versions: [{ name: 'v1alpha1', subresources: { status: {} }, schema }],
  };
}

const workloadMonitor = (): Crd => ({
  group: COZYSTACK_GROUP,
  names: kindNames('WorkloadMonitor', 'workloadmonitors'),
  scope: 'Namespaced',
  description: "Selects an application's pods, and reports whether enough of them are ready.",
  versions: [
    {
      name: 'v1alpha1',
      subresources: { status: {} },
      additionalPrinterColumns: [
        column('Kind', '.spec.kind'),
        column('Type', '.spec.type'),
        column('Version', '.spec.version'),
        column('Replicas', '.spec.replicas', 'integer'),
        column('MinReplicas', '.spec.minReplicas', 'integer'),
        column('Available', '.status.availableReplicas', 'integer'),
        column('Observed', '.status.observedReplicas', 'integer'),
        column('Operational', '.status.operational', 'boolean'),
      ],
      schema: s.resource({
        spec: s.object(
          {
            kind: s.string(),
            minReplicas: s.int32({ minimum: 0 }),
            replicas: s.int32({ minimum: 0 }),
            selector: s.map(s.string()),
            type: s.string(),
            version: s.string(),
          },
          { required: ['selector'] },
        ),
        status: s.object({ availableReplicas: s.int32(), observedReplicas: s.int32(), operational: s.boolean() }),
      }),
    },
  ],
});

const workload = (): Crd => ({
  group: COZYSTACK_GROUP,
  names: kindNames('Workload', 'workloads'),
  scope: 'Namespaced',
  description: 'One monitored part of an application, with the resources that it takes.',
  versions: [
    {
      name: 'v1alpha1',
      subresources: {},
      additionalPrinterColumns: [
        column('Kind', '.status.kind'),
        column('Type', '.status.type'),
        column('CPU', '.status.resources.cpu'),
        column('Memory', '.status.resources.memory'),
        column('Operational', '.status.operational', 'boolean'),
      ],
      schema: s.resource({
        status: s.object(
          { kind: s.string(), operational: s.boolean(), resources: s.map(s.quantity()), type: s.string() },
          { required: ['kind', 'resources'] },
        ),
      }),
    },
  ],
});

export const crds = (): Crd[] => [
  workloadMonitor(),
  workload(),
  dashboardKind('Breadcrumb', 'breadcrumbs', 'The trail of links above a page of the dashboard.'),
  dashboardKind(
    'BreadcrumbInside',
    'breadcrumbsinside',
    "The trail of links above a page of the dashboard's inside view.",
  ),
  dashboardKind('CustomColumnsOverride', 'customcolumnsoverrides', 'The columns of a table in the dashboard.'),
  dashboardKind('CustomFormsOverride', 'customformsoverrides', 'Changes to the fields of a form in the dashboard.', [
    'cfo',
  ]),
  dashboardKind('CustomFormsPrefill', 'customformsprefills', 'The initial values of a form in the dashboard.', ['cfp']),
  dashboardKind('Factory', 'factories', 'The layout of a page of the dashboard.'),
  dashboardKind('MarketplacePanel', 'marketplacepanels', "An application's tile in the dashboard's catalogue."),
  dashboardKind('Navigation', 'navigations', "Where the dashboard's navigation leads."),
  dashboardKind('Sidebar', 'sidebars', 'A side menu of the dashboard.'),
  dashboardKind('TableUriMapping', 'tableurimappings', 'Where the rows of a table in the dashboard link to.'),
];
