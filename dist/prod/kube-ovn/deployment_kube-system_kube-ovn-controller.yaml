apiVersion: apps/v1
kind: Deployment
metadata:
  name: kube-ovn-controller
  namespace: kube-system
spec:
  replicas: 3
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: "0%"
      maxUnavailable: "100%"
  selector:
    matchLabels:
      app: kube-ovn-controller
  template:
    metadata:
      labels:
        component: network
        type: infra
        app: kube-ovn-controller
    spec:
      serviceAccountName: ovn
      automountServiceAccountToken: true
      priorityClassName: system-cluster-critical
      hostNetwork: true
      securityContext:
        seccompProfile:
          type: RuntimeDefault
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
        - effect: NoSchedule
          operator: Exists
        - key: CriticalAddonsOnly
          operator: Exists
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions:
                  - key: ovn.kubernetes.io/ic-gw
                    operator: NotIn
                    values:
                      - "true"
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: kube-ovn-controller
              topologyKey: kubernetes.io/hostname
      initContainers:
        - name: hostpath-init
          image: docker.io/kubeovn/kube-ovn:v1.15.3
          imagePullPolicy: IfNotPresent
          command:
            - sh
            - -c
            - "chown -R nobody: /var/log/kube-ovn"
          securityContext:
            allowPrivilegeEscalation: true
            capabilities:
              drop:
                - ALL
            privileged: true
            runAsUser: 0
          volumeMounts:
            - name: kube-ovn-log
              mountPath: /var/log/kube-ovn
      containers:
        - name: kube-ovn-controller
          image: docker.io/kubeovn/kube-ovn:v1.15.3
          imagePullPolicy: IfNotPresent
          args:
            - /kube-ovn/start-controller.sh
            - --default-ls=ovn-default
            - --default-cidr=10.244.0.0/16
            - --default-gateway=10.244.0.1
            - --default-gateway-check=true
            - --default-logical-gateway=false
            - --default-u2o-interconnection=false
            - --default-exclude-ips=
            - --cluster-router=ovn-cluster
            - --node-switch=join
            - --node-switch-cidr=100.64.0.0/16
            - --service-cluster-ip-range=10.96.0.0/16
            - --network-type=geneve
            - --default-provider-name=provider
            - --default-interface-name=
            - --default-exchange-link-name=false
            - --default-vlan-name=ovn-vlan
            - --default-vlan-id=100
            - --ls-dnat-mod-dl-dst=true
            - --ls-ct-skip-dst-lport-ips=true
            - --pod-nic-type=veth-pair
            - --enable-lb=true
            - --enable-np=true
            - --np-enforcement=standard
            - --enable-eip-snat=true
            - --enable-external-vpc=false
            - --enable-ecmp=false
            - --logtostderr=false
            - --alsologtostderr=true
            - --gc-interval=360
            - --inspect-interval=20
            - --log_file=/var/log/kube-ovn/kube-ovn-controller.log
            - --log_file_max_size=200
            - --enable-lb-svc=false
            - --keep-vm-ip=true
            - --enable-metrics=true
            - --node-local-dns-ip=
            - --secure-serving=false
            - --enable-ovn-ipsec=false
            - --enable-anp=false
            - --enable-dns-name-resolver=false
            - --ovsdb-con-timeout=3
            - --ovsdb-inactivity-timeout=10
            - --enable-live-migration-optimize=true
            - --enable-ovn-lb-prefer-local=false
            - --image=docker.io/kubeovn/kube-ovn:v1.15.3
            - --skip-conntrack-dst-cidrs=
            - --non-primary-cni-mode=false
          securityContext:
            runAsUser: 65534
            privileged: false
            capabilities:
              add:
                - NET_BIND_SERVICE
                - NET_RAW
          env:
            - name: ENABLE_SSL
              value: "false"
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
            - name: POD_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  fieldPath: spec.nodeName
            - name: OVN_DB_IPS
              value: "192.0.2.11,192.0.2.12,192.0.2.13"
            - name: POD_IP
              valueFrom:
                fieldRef:
                  fieldPath: status.podIP
            - name: POD_IPS
              valueFrom:
                fieldRef:
                  fieldPath: status.podIPs
            - name: ENABLE_BIND_LOCAL_IP
              value: "true"
          resources:
            requests:
              cpu: "200m"
              memory: "200Mi"
            limits:
              cpu: "1000m"
              memory: "1Gi"
              ephemeral-storage: "1Gi"
          volumeMounts:
            - name: localtime
              mountPath: /etc/localtime
              readOnly: true
            - name: kube-ovn-log
              mountPath: /var/log/kube-ovn
            - name: ovn-log
              mountPath: /var/log/ovn
            - name: kube-ovn-tls
              mountPath: /var/run/tls
          readinessProbe:
            httpGet:
              port: 10660
              path: /readyz
              scheme: HTTP
            timeoutSeconds: 5
            periodSeconds: 3
          livenessProbe:
            httpGet:
              port: 10660
              path: /livez
              scheme: HTTP
            timeoutSeconds: 5
            initialDelaySeconds: 300
            periodSeconds: 7
            failureThreshold: 5
      volumes:
        - name: localtime
          hostPath:
            path: /etc/localtime
        - name: kube-ovn-log
          hostPath:
            path: /var/log/kube-ovn
        - name: ovn-log
          hostPath:
            path: /var/log/ovn
        - name: kube-ovn-tls
          secret:
            optional: true
            secretName: kube-ovn-tls
