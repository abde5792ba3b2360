apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
sortOptions:
  order: fifo
resources:
  - shop-setup
  - shop-pre
  - shop
  - shop-post
