import { unlessEmpty, when, type SettingProblem } from '../../../kit';
import { WEBHOOK_SERVICE } from './crds';
import { PORTS, type Settings } from './settings';

const portOf = (address: string): number => Number(address.split(':').at(-1));

export function errorsIn(settings: Settings): SettingProblem[] {
  const { fullName, webhookService, healthAddress } = settings;
  const room = 63 - (webhookService.length - fullName.length);
  const stranded = (['livenessProbe', 'readinessProbe'] as const).filter((name) => {
    const { port } = settings[name].httpGet ?? settings[name].tcpSocket ?? {};
    return (port === 'healthcheck' || port === PORTS.healthcheck) && portOf(healthAddress) !== PORTS.healthcheck;
  });
  return [
    ...when(fullName.length > room, {
      setting: 'fullName',
      message: `"${fullName}" makes the names of the Services longer than 63 characters. Give one of at most ${room}.`,
    }),
    ...stranded.map((probe) => ({
      setting: 'healthAddress',
      message: `is "${healthAddress}", but ${probe} still asks port ${PORTS.healthcheck}. Give the probe the same port.`,
    })),
  ];
}

export function warningsIn(settings: Settings): SettingProblem[] {
  const { metricsAddress, serviceAccount, pullSecrets, webhookService, extraArgs } = settings;
  const onAccount = { pullSecrets, 'serviceAccount.annotations': serviceAccount.annotations };
  const lost = Object.entries(onAccount).filter(([, value]) => !serviceAccount.create && unlessEmpty(value));
  const findsService =
    webhookService === WEBHOOK_SERVICE || extraArgs.some((arg) => arg.startsWith('--webhook-service-name'));
  return [
    ...when(portOf(metricsAddress) !== PORTS.metrics, {
      setting: 'metricsAddress',
      message: `is "${metricsAddress}", but the metrics Service leads to port ${PORTS.metrics}, and so reaches nothing.`,
    }),
    ...lost.map(([setting]) => ({
      setting,
      message: 'has no effect: it goes on the service account, and none is created.',
    })),
    ...when(!findsService, {
      setting: 'extraArgs',
      message: `lacks --webhook-service-name=${webhookService}, without which moving to another datastore looks for ${WEBHOOK_SERVICE}. Add it.`,
    }),
  ];
}
