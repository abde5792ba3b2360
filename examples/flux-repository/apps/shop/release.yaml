apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: shop
spec:
  interval: 1h
  chart:
    spec:
      chart: ./charts/web
      sourceRef:
        kind: GitRepository
        name: flux-system
        namespace: flux-system
  values:
    image: registry.example.org/shop:2.4.0
    host: shop.${DOMAIN}
    replicas: 2
    claim: shop-uploads
