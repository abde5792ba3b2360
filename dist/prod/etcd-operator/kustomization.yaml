apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
sortOptions:
  order: fifo
resources:
  - customresourcedefinition_etcdclusters.etcd.aenix.io.yaml
  - serviceaccount_etcd-operator-system_etcd-operator-controller-manager.yaml
  - clusterrole_etcd-operator-manager-role.yaml
  - clusterrole_etcd-operator-proxy-role.yaml
  - clusterrole_etcd-operator-metrics-reader.yaml
  - role_etcd-operator-system_etcd-operator-leader-election-role.yaml
  - clusterrolebinding_etcd-operator-manager-rolebinding.yaml
  - clusterrolebinding_etcd-operator-proxy-rolebinding.yaml
  - rolebinding_etcd-operator-system_etcd-operator-leader-election-rolebinding.yaml
  - service_etcd-operator-system_etcd-operator-controller-manager-metrics-service.yaml
  - service_etcd-operator-system_etcd-operator-webhook-service.yaml
  - deployment_etcd-operator-system_etcd-operator-controller-manager.yaml
  - verticalpodautoscaler.autoscaling.k8s.io_etcd-operator-system_etcd-operator-controller-manager.yaml
  - issuer.cert-manager.io_etcd-operator-system_etcd-operator-selfsigned-issuer.yaml
  - certificate.cert-manager.io_etcd-operator-system_etcd-operator-serving-cert.yaml
  - mutatingwebhookconfiguration_etcd-operator-mutating-webhook-configuration.yaml
  - validatingwebhookconfiguration_etcd-operator-validating-webhook-configuration.yaml
