import type { ChartDefinition } from 'cdk8s-groundwork/runtime';
import { deployment } from './templates/deployment';
import { ingress } from './templates/ingress';
import { migration } from './templates/migration';
import { pdb } from './templates/pdb';
import { service } from './templates/service';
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
    'templates/deployment.yaml': deployment,
    'templates/ingress.yaml': ingress,
    'templates/migration.yaml': migration,
    'templates/pdb.yaml': pdb,
    'templates/service.yaml': service,
  },
};
