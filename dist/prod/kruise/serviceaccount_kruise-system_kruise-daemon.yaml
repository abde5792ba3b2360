apiVersion: v1
kind: ServiceAccount
metadata:
  name: kruise-daemon
  namespace: kruise-system
