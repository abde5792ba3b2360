apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: ovs-ovn
  namespace: kube-system
  annotations:
    chart-version: kube-ovn-v1.15.3
spec:
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector:
    matchLabels:
      app: ovs
  template:
    metadata:
      labels:
        component: network
        type: infra
        app: ovs
      annotations:
        chart-version: kube-ovn-v1.15.3
    spec:
      serviceAccountName: ovn-ovs
      automountServiceAccountToken: true
      priorityClassName: system-node-critical
      hostNetwork: true
      securityContext:
        seccompProfile:
          type: RuntimeDefault
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
        - effect: NoSchedule
          operator: Exists
        - effect: NoExecute
          operator: Exists
        - key: CriticalAddonsOnly
          operator: Exists
      hostPID: true
      initContainers:
        - name: hostpath-init
          image: docker.io/kubeovn/kube-ovn:v1.15.3
          imagePullPolicy: IfNotPresent
          command:
            - sh
            - -xec
            - |
              chmod +t /usr/local/sbin
              chown -R nobody: /var/run/ovn /var/log/ovn /etc/openvswitch /var/run/openvswitch /var/log/openvswitch
              iptables -V
              /usr/share/openvswitch/scripts/ovs-ctl load-kmod
          securityContext:
            allowPrivilegeEscalation: true
            capabilities:
              drop:
                - ALL
            privileged: true
            runAsUser: 0
          volumeMounts:
            - name: host-modules
              mountPath: /lib/modules
              readOnly: true
            - name: usr-local-sbin
              mountPath: /usr/local/sbin
            - name: host-log-ovn
              mountPath: /var/log/ovn
            - name: host-run-ovn
              mountPath: /var/run/ovn
            - name: host-config-openvswitch
              mountPath: /etc/openvswitch
            - name: host-run-ovs
              mountPath: /var/run/openvswitch
            - name: host-log-ovs
              mountPath: /var/log/openvswitch
      containers:
        - name: openvswitch
          image: docker.io/kubeovn/kube-ovn:v1.15.3
          imagePullPolicy: IfNotPresent
          command:
            - /kube-ovn/start-ovs.sh
          securityContext:
            runAsUser: 65534
            privileged: false
            capabilities:
              add:
                - NET_ADMIN
                - NET_BIND_SERVICE
                - NET_RAW
                - SYS_NICE
                - SYS_ADMIN
          env:
            - name: ENABLE_SSL
              value: "false"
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
            - name: HW_OFFLOAD
              value: "false"
            - name: TUNNEL_TYPE
              value: geneve
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  fieldPath: spec.nodeName
            - name: OVN_DB_IPS
              value: "192.0.2.11,192.0.2.12,192.0.2.13"
            - name: OVN_REMOTE_PROBE_INTERVAL
              value: "10000"
            - name: OVN_REMOTE_OPENFLOW_INTERVAL
              value: "180"
          resources:
            requests:
              cpu: "200m"
              memory: "200Mi"
            limits:
              cpu: "2"
              memory: "1000Mi"
              ephemeral-storage: "1Gi"
          volumeMounts:
            - name: usr-local-sbin
              mountPath: /usr/local/sbin
            - name: host-modules
              mountPath: /lib/modules
              readOnly: true
            - name: host-run-ovs
              mountPath: /var/run/openvswitch
            - name: host-run-ovn
              mountPath: /var/run/ovn
            - name: host-config-openvswitch
              mountPath: /etc/openvswitch
            - name: host-log-ovs
              mountPath: /var/log/openvswitch
            - name: host-log-ovn
              mountPath: /var/log/ovn
            - name: localtime
              mountPath: /etc/localtime
              readOnly: true
            - name: kube-ovn-tls
              mountPath: /var/run/tls
            - name: cruntime
              mountPath: /var/run/containerd
              readOnly: true
          readinessProbe:
            exec:
              command:
                - bash
                - /kube-ovn/ovs-healthcheck.sh
            timeoutSeconds: 45
            initialDelaySeconds: 10
            periodSeconds: 5
          livenessProbe:
            exec:
              command:
                - bash
                - /kube-ovn/ovs-healthcheck.sh
            timeoutSeconds: 45
            initialDelaySeconds: 60
            periodSeconds: 5
            failureThreshold: 5
      volumes:
        - name: usr-local-sbin
          emptyDir: {}
        - name: host-modules
          hostPath:
            path: /lib/modules
        - name: host-run-ovs
          hostPath:
            path: /run/openvswitch
        - name: host-run-ovn
          hostPath:
            path: /run/ovn
        - name: host-config-openvswitch
          hostPath:
            path: /etc/origin/openvswitch
        - name: host-log-ovs
          hostPath:
            path: /var/log/openvswitch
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
        - name: cruntime
          hostPath:
            path: /var/run/containerd
