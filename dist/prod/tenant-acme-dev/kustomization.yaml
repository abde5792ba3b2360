apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
sortOptions:
  order: fifo
resources:
  - namespace_tenant-acme-dev.yaml
  - serviceaccount_tenant-acme-dev_tenant-acme-dev.yaml
  - role_tenant-acme-dev_tenant-acme-dev.yaml
  - role_tenant-acme-dev_tenant-acme-dev-view.yaml
  - role_tenant-acme-dev_tenant-acme-dev-use.yaml
  - role_tenant-acme-dev_tenant-acme-dev-admin.yaml
  - role_tenant-acme-dev_tenant-acme-dev-super-admin.yaml
  - rolebinding_tenant-acme-dev_tenant-acme-dev.yaml
  - rolebinding_tenant-acme-dev_tenant-acme-dev-view.yaml
  - rolebinding_tenant-acme-dev_tenant-acme-dev-use.yaml
  - rolebinding_tenant-acme-dev_tenant-acme-dev-admin.yaml
  - rolebinding_tenant-acme-dev_tenant-acme-dev-super-admin.yaml
  - networkpolicy_tenant-acme-dev_allow-internal-communication.yaml
  - networkpolicy_tenant-acme-dev_allow-external-communication.yaml
  - networkpolicy_tenant-acme-dev_allow-to-apiserver.yaml
  - networkpolicy_tenant-acme-dev_allow-to-dns.yaml
