import { column, kindNames, schema as s, type Crd, type CrdVersion } from '../../../kit';
import { each, texts } from '../../../kit/schemas';

export const BACKUPS_GROUP = 'backups.cozystack.io';

const reference = (): s.Schema => s.atomic(s.object({ name: s.string({ default: '' }) }));
const typedReference = (): s.Schema =>
  s.atomic(s.object(texts('apiGroup', 'kind', 'name'), { required: ['kind', 'name'] }));

const status = (fields: Record<string, s.Schema> = {}): s.Schema =>
  s.object({ conditions: s.array(s.condition()), ...fields });
const progress = (): Record<string, s.Schema> => ({
  ...each(s.dateTime(), 'completedAt', 'startedAt'),
  ...texts('message', 'phase'),
});

const WITH_STATUS = { subresources: { status: {} } };
const BY_APPLICATION = {
  selectableFields: ['apiGroup', 'kind', 'name'].map((field) => ({ jsonPath: `.spec.applicationRef.${field}` })),
};

function kind(name: string, plural: string, description: string, version: Omit<CrdVersion, 'name'>): Crd {
  const versions = [{ name: 'v1alpha1', ...version }];
  return { group: BACKUPS_GROUP, names: kindNames(name, plural), scope: 'Namespaced', description, versions };
}

function backupClass(): Crd {
  const strategy = s.object(
    {
      application: s.object(texts('apiGroup', 'kind'), { required: ['kind'] }),
      parameters: s.map(s.string()),
      strategyRef: typedReference(),
    },
    { required: ['application', 'strategyRef'] },
  );
  const spec = s.object({ strategies: s.array(strategy) }, { required: ['strategies'] });
  const version = { ...WITH_STATUS, schema: s.resource({ spec, status: status() }) };
  const description = 'The strategy by which each kind of application is backed up.';
  return { ...kind('BackupClass', 'backupclasses', description, version), scope: 'Cluster' };
}

function plan(): Crd {
  const spec = s.object(
    { applicationRef: typedReference(), backupClassName: s.string(), schedule: s.object(texts('cron', 'type')) },
    { required: ['applicationRef', 'backupClassName', 'schedule'] },
  );
  return kind('Plan', 'plans', 'Backups of one application on a schedule.', {
    ...WITH_STATUS,
    ...BY_APPLICATION,
    schema: s.resource({ spec, status: status() }),
  });
}

function backupJob(): Crd {
  const spec = s.object(
    { applicationRef: typedReference(), backupClassName: s.string(), planRef: reference() },
    { required: ['applicationRef', 'backupClassName'] },
  );
  return kind('BackupJob', 'backupjobs', 'One run that backs up an application.', {
    ...WITH_STATUS,
    ...BY_APPLICATION,
    additionalPrinterColumns: [column('Phase', '.status.phase')],
    schema: s.resource({ spec, status: status({ ...progress(), backupRef: reference() }) }),
  });
}

function backup(): Crd {
  const spec = s.object(
    {
      ...each(typedReference(), 'applicationRef', 'strategyRef'),
      driverMetadata: s.map(s.string()),
      planRef: reference(),
      takenAt: s.dateTime(),
    },
    { required: ['applicationRef', 'strategyRef', 'takenAt'] },
  );
  const artifact = s.object({ ...texts('checksum', 'uri'), sizeBytes: s.int64() }, { required: ['uri'] });
  return kind('Backup', 'backups', 'A finished backup, from which an application can be restored.', {
    ...BY_APPLICATION,
    schema: s.resource({ spec, status: status({ artifact, phase: s.string() }) }),
  });
}

function restoreJob(): Crd {
  const spec = s.object(
    { backupRef: reference(), targetApplicationRef: typedReference() },
    { required: ['backupRef'] },
  );
  return kind('RestoreJob', 'restorejobs', 'One run that restores an application from a backup.', {
    schema: s.resource({ spec, status: status(progress()) }),
  });
}

export const crds = (): Crd[] => [backupClass(), plan(), backupJob(), backup(), restoreJob()];
