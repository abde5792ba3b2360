replicaCount: 3
ingress:
  enabled: true
  host: shop.example.org
