apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
sortOptions:
  order: fifo
resources:
  - kube-ovn
  - namespaces
  - tenant-acme
  - kruise
  - tenant-acme-dev
  - etcd-operator
