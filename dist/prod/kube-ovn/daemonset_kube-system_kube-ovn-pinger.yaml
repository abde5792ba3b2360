apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: kube-ovn-pinger
  namespace: kube-system
spec:
  updateStrategy:
    type: RollingUpdate
  selector:
    matchLabels:
      app: kube-ovn-pinger
  template:
    metadata:
      labels:
        component: network
        type: infra
        app: kube-ovn-pinger
    spec:
      serviceAccountName: kube-ovn-app
      automountServiceAccountToken: true
      priorityClassName: system-node-critical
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
      hostPID: false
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
        - name: pinger
          image: docker.io/kubeovn/kube-ovn:v1.15.3
          imagePullPolicy: IfNotPresent
          command:
            - /kube-ovn/kube-ovn-pinger
          args:
            - --external-address=1.1.1.1
            - --external-dns=kube-ovn.io.
            - --logtostderr=false
            - --alsologtostderr=true
            - --log_file=/var/log/kube-ovn/kube-ovn-pinger.log
            - --log_file_max_size=200
            - --enable-metrics=true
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
            - name: POD_IP
              valueFrom:
                fieldRef:
                  fieldPath: status.podIP
            - name: HOST_IP
              valueFrom:
                fieldRef:
                  fieldPath: status.hostIP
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
          resources:
            requests:
              cpu: "100m"
              memory: "100Mi"
            limits:
              cpu: "200m"
              memory: "400Mi"
              ephemeral-storage: "1Gi"
          volumeMounts:
            - name: host-run-ovs
              mountPath: /var/run/openvswitch
            - name: host-run-ovn
              mountPath: /var/run/ovn
            - name: host-config-openvswitch
              mountPath: /etc/openvswitch
            - name: host-log-ovs
              mountPath: /var/log/openvswitch
              readOnly: true
            - name: host-log-ovn
              mountPath: /var/log/ovn
              readOnly: true
            - name: kube-ovn-log
              mountPath: /var/log/kube-ovn
            - name: localtime
              mountPath: /etc/localtime
              readOnly: true
            - name: kube-ovn-tls
              mountPath: /var/run/tls
          livenessProbe:
            httpGet:
              path: /metrics
              port: 8080
            initialDelaySeconds: 15
            periodSeconds: 20
          readinessProbe:
            httpGet:
              path: /metrics
              port: 8080
            initialDelaySeconds: 5
            periodSeconds: 10
      volumes:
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
        - name: kube-ovn-log
          hostPath:
            path: /var/log/kube-ovn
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
