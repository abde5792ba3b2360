apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - persistentvolumeclaim_default_data.yaml
  - job_default_migrate.yaml
