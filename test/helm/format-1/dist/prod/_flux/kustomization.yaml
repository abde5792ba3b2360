apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - kustomization_shop-setup.yaml
  - kustomization_shop-pre.yaml
  - kustomization_shop.yaml
  - kustomization_shop-post.yaml
