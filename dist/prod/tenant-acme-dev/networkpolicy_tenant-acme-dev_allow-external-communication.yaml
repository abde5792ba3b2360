apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-external-communication
  namespace: tenant-acme-dev
spec:
  podSelector: {}
  policyTypes:
    - Ingress
    - Egress
  ingress:
    - from:
        - ipBlock:
            cidr: "0.0.0.0/0"
            except:
              - "10.244.0.0/16"
  egress:
    - to:
        - ipBlock:
            cidr: "0.0.0.0/0"
            except:
              - "10.244.0.0/16"
