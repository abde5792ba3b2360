apiVersion: v1
kind: ServiceAccount
metadata:
  name: tenant-acme-dev
  namespace: tenant-acme-dev
