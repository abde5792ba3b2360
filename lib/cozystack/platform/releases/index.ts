import { applications } from './applications';
import { bootbox } from './bootbox';
import { capiOperator } from './capi-operator';
import { capiProvidersBootstrap } from './capi-providers-bootstrap';
import { capiProvidersCore } from './capi-providers-core';
import { capiProvidersCpprovider } from './capi-providers-cpprovider';
import { capiProvidersInfraprovider } from './capi-providers-infraprovider';
import { certManager } from './cert-manager';
import { certManagerCrds } from './cert-manager-crds';
import { certManagerIssuers } from './cert-manager-issuers';
import { cilium } from './cilium';
import { ciliumNetworkpolicy } from './cilium-networkpolicy';
import { clickhouseOperator } from './clickhouse-operator';
import { cozyProxy } from './cozy-proxy';
import { cozystackApi } from './cozystack-api';
import { cozystackController } from './cozystack-controller';
import { cozystackResourceDefinitionCrd } from './cozystack-resource-definition-crd';
import { dashboard } from './dashboard';
import { etcdOperator } from './etcd-operator';
import { externalDns } from './external-dns';
import { externalSecretsOperator } from './external-secrets-operator';
import { foundationdbOperator } from './foundationdb-operator';
import { goldpinger } from './goldpinger';
import { gpuOperator } from './gpu-operator';
import { grafanaOperator } from './grafana-operator';
import { hetznerRobotlb } from './hetzner-robotlb';
import { kafkaOperator } from './kafka-operator';
import { kamaji } from './kamaji';
import { keycloak } from './keycloak';
import { keycloakConfigure } from './keycloak-configure';
import { keycloakOperator } from './keycloak-operator';
import { kubeovn } from './kubeovn';
import { kubeovnPlunger } from './kubeovn-plunger';
import { kubeovnWebhook } from './kubeovn-webhook';
import { kubevirt } from './kubevirt';
import { kubevirtCdi } from './kubevirt-cdi';
import { kubevirtCdiOperator } from './kubevirt-cdi-operator';
import { kubevirtInstancetypes } from './kubevirt-instancetypes';
import { kubevirtOperator } from './kubevirt-operator';
import { lineageControllerWebhook } from './lineage-controller-webhook';
import { linstor } from './linstor';
import { linstorScheduler } from './linstor-scheduler';
import { mariadbOperator } from './mariadb-operator';
import { metallb } from './metallb';
import { metricsServer } from './metrics-server';
import { mongodbOperator } from './mongodb-operator';
import { monitoringAgents } from './monitoring-agents';
import { multus } from './multus';
import { nfsDriver } from './nfs-driver';
import { objectstorageController } from './objectstorage-controller';
import { piraeusOperator } from './piraeus-operator';
import { postgresOperator } from './postgres-operator';
import { prometheusOperatorCrds } from './prometheus-operator-crds';
import { rabbitmqOperator } from './rabbitmq-operator';
import { redisOperator } from './redis-operator';
import { reloader } from './reloader';
import { snapshotController } from './snapshot-controller';
import { telepresence } from './telepresence';
import { velero } from './velero';
import { verticalPodAutoscaler } from './vertical-pod-autoscaler';
import { verticalPodAutoscalerCrds } from './vertical-pod-autoscaler-crds';
import { victoriaMetricsOperator } from './victoria-metrics-operator';

/** The releases of Cozystack v0.41.11's four bundles. Their namespaces are written in this order. */
export const RELEASES = [
  cilium,
  ciliumNetworkpolicy,
  kubeovn,
  kubeovnWebhook,
  kubeovnPlunger,
  multus,
  cozyProxy,
  metallb,
  hetznerRobotlb,
  cozystackApi,
  cozystackController,
  lineageControllerWebhook,
  cozystackResourceDefinitionCrd,
  ...applications,
  dashboard,
  certManagerCrds,
  certManager,
  certManagerIssuers,
  prometheusOperatorCrds,
  metricsServer,
  victoriaMetricsOperator,
  monitoringAgents,
  goldpinger,
  verticalPodAutoscaler,
  verticalPodAutoscalerCrds,
  kubevirtOperator,
  kubevirt,
  kubevirtInstancetypes,
  kubevirtCdiOperator,
  kubevirtCdi,
  gpuOperator,
  etcdOperator,
  grafanaOperator,
  mariadbOperator,
  postgresOperator,
  kafkaOperator,
  clickhouseOperator,
  foundationdbOperator,
  rabbitmqOperator,
  redisOperator,
  mongodbOperator,
  piraeusOperator,
  linstor,
  linstorScheduler,
  nfsDriver,
  snapshotController,
  objectstorageController,
  velero,
  kamaji,
  capiOperator,
  capiProvidersBootstrap,
  capiProvidersCore,
  capiProvidersCpprovider,
  capiProvidersInfraprovider,
  keycloak,
  keycloakOperator,
  keycloakConfigure,
  telepresence,
  externalDns,
  externalSecretsOperator,
  bootbox,
  reloader,
] as const;
