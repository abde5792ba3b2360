# How many pods serve the shop.
replicaCount: 1

image:
  repository: docker.io/nginxinc/nginx-unprivileged
  # Without it, the chart's appVersion.
  tag: ""

# What the shop reads from its environment.
settings:
  CURRENCY: EUR

resources:
  requests:
    cpu: 50m
    memory: 64Mi
  limits:
    memory: 64Mi

ingress:
  enabled: false
  # Needed if the Ingress is on.
  host: ""

podDisruptionBudget:
  enabled: false
  minAvailable: 1

migration:
  # Whether a Job migrates the database after each install and upgrade.
  enabled: false
