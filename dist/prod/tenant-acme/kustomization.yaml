apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
sortOptions:
  order: fifo
resources:
  - namespace_tenant-acme.yaml
  - serviceaccount_tenant-acme_tenant-acme.yaml
  - role_tenant-acme_tenant-acme.yaml
  - role_tenant-acme_tenant-acme-view.yaml
  - role_tenant-acme_tenant-acme-use.yaml
  - role_tenant-acme_tenant-acme-admin.yaml
  - role_tenant-acme_tenant-acme-super-admin.yaml
  - rolebinding_tenant-acme_tenant-acme.yaml
  - rolebinding_tenant-acme_tenant-acme-view.yaml
  - rolebinding_tenant-acme_tenant-acme-use.yaml
  - rolebinding_tenant-acme_tenant-acme-admin.yaml
  - rolebinding_tenant-acme_tenant-acme-super-admin.yaml
  - resourcequota_tenant-acme_tenant-quota.yaml
  - limitrange_tenant-acme_tenant-range-limits.yaml
  - networkpolicy_tenant-acme_allow-internal-communication.yaml
  - networkpolicy_tenant-acme_allow-external-communication.yaml
  - networkpolicy_tenant-acme_allow-to-apiserver.yaml
  - networkpolicy_tenant-acme_allow-to-dns.yaml
