apiVersion: apps/v1
kind: Deployment
metadata:
  name: ovn-central
  namespace: kube-system
spec:
  replicas: 3
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
  selector:
    matchLabels:
      app: ovn-central
  template:
    metadata:
      labels:
        component: network
        type: infra
        app: ovn-central
    spec:
      serviceAccountName: ovn-ovs
      automountServiceAccountToken: true
      priorityClassName: system-cluster-critical
      hostNetwork: true
      securityContext:
        seccompProfile:
          type: RuntimeDefault
      nodeSelector:
        kubernetes.io/os: linux
        node-role.kubernetes.io/control-plane: "true"
      tolerations:
        - effect: NoSchedule
          operator: Exists
        - effect: NoExecute
          operator: Exists
        - key: CriticalAddonsOnly
          operator: Exists
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: ovn-central
              topologyKey: kubernetes.io/hostname
      initContainers:
        - name: hostpath-init
          image: docker.io/kubeovn/kube-ovn:v1.15.3
          imagePullPolicy: IfNotPresent
          command:
            - sh
            - -c
            - "chown -R nobody: /var/run/ovn /etc/ovn /var/log/ovn"
          securityContext:
            allowPrivilegeEscalation: true
            capabilities:
              drop:
                - ALL
            privileged: true
            runAsUser: 0
          volumeMounts:
            - name: host-run-ovn
              mountPath: /var/run/ovn
            - name: host-config-ovn
              mountPath: /etc/ovn
            - name: host-log-ovn
              mountPath: /var/log/ovn
      containers:
        - name: ovn-central
          image: docker.io/kubeovn/kube-ovn:v1.15.3
          imagePullPolicy: IfNotPresent
          command:
            - bash
            - /kube-ovn/start-db.sh
          securityContext:
            runAsUser: 65534
            privileged: false
            capabilities:
              add:
                - NET_BIND_SERVICE
                - SYS_NICE
          env:
            - name: ENABLE_SSL
              value: "false"
            - name: NODE_IPS
              value: "192.0.2.11,192.0.2.12,192.0.2.13"
            - name: POD_IP
              valueFrom:
                fieldRef:
                  fieldPath: status.podIP
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
            - name: POD_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
            - name: POD_IPS
              valueFrom:
                fieldRef:
                  fieldPath: status.podIPs
            - name: ENABLE_BIND_LOCAL_IP
              value: "true"
            - name: PROBE_INTERVAL
              value: "180000"
            - name: OVN_NORTHD_PROBE_INTERVAL
              value: "5000"
            - name: OVN_LEADER_PROBE_INTERVAL
              value: "5"
            - name: OVN_NORTHD_N_THREADS
              value: "1"
            - name: ENABLE_COMPACT
              value: "false"
            - name: OVN_VERSION_COMPATIBILITY
              value: ""
          resources:
            requests:
              cpu: "300m"
              memory: "200Mi"
            limits:
              cpu: "3"
              memory: "4Gi"
              ephemeral-storage: "1Gi"
          volumeMounts:
            - name: host-run-ovn
              mountPath: /var/run/ovn
            - name: host-config-ovn
              mountPath: /etc/ovn
            - name: host-log-ovn
              mountPath: /var/log/ovn
            - name: localtime
              mountPath: /etc/localtime
              readOnly: true
            - name: kube-ovn-tls
              mountPath: /var/run/tls
          readinessProbe:
            exec:
              command:
                - bash
                - /kube-ovn/ovn-healthcheck.sh
            timeoutSeconds: 45
            periodSeconds: 15
          livenessProbe:
            exec:
              command:
                - bash
                - /kube-ovn/ovn-healthcheck.sh
            timeoutSeconds: 45
            initialDelaySeconds: 30
            periodSeconds: 15
            failureThreshold: 5
      volumes:
        - name: host-run-ovn
          hostPath:
            path: /run/ovn
        - name: host-config-ovn
          hostPath:
            path: /etc/origin/ovn
        - name: host-log-ovn
          hostPath:
            path: /var/log/ovn
        - name: localtime
          hostPath:
            path: /etc/localtime
        - name: kube-ovn-tls
          secret:
            optional: true
            secretName: kube-ovn-tls
