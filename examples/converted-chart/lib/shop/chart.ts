import type { ChartDefinition } from 'cdk8s-groundwork/runtime';
import { Deployment } from './templates/deployment';
import { Ingress } from './templates/ingress';
import { migration } from './templates/migration';
import { pdb } from './templates/pdb';
import { Service } from './templates/service';
import { defaults } from './values';

export const definition: ChartDefinition = {
  metadata: {
    apiVersion: 'v2',
    name: 'shop',
    description: 'A web shop, with a Job that migrates its database.',
    version: '1.4.0',
    appVersion: '1.27.5',
  },
  defaults,
  openMaps: ['settings', 'resources'],
  templates: {
    'templates/deployment.yaml': Deployment,
    'templates/ingress.yaml': Ingress,
    'templates/migration.yaml': migration,
    'templates/pdb.yaml': pdb,
    'templates/service.yaml': Service,
  },
};
