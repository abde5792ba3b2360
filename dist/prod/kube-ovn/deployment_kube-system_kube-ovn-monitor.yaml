apiVersion: apps/v1
kind: Deployment
metadata:
  name: kube-ovn-monitor
  namespace: kube-system
spec:
  replicas: 1
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
  selector:
    matchLabels:
      app: kube-ovn-monitor
  template:
    metadata:
      labels:
        component: network
        type: infra
        app: kube-ovn-monitor
    spec:
      serviceAccountName: kube-ovn-app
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
        - key: CriticalAddonsOnly
          operator: Exists
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: kube-ovn-monitor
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
        - name: kube-ovn-monitor
          image: docker.io/kubeovn/kube-ovn:v1.15.3
          imagePullPolicy: IfNotPresent
          command:
            - /kube-ovn/start-ovn-monitor.sh
          args:
            - --secure-serving=false
            - --log_file=/var/log/kube-ovn/kube-ovn-monitor.log
            - --logtostderr=false
            - --alsologtostderr=true
            - --log_file_max_size=200
            - --enable-metrics=true
          securityContext:
            runAsUser: 65534
            privileged: false
            capabilities:
              add:
                - NET_BIND_SERVICE
          env:
            - name: ENABLE_SSL
              value: "false"
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  fieldPath: spec.nodeName
            - name: POD_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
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
              cpu: "200m"
              memory: "200Mi"
              ephemeral-storage: "1Gi"
          volumeMounts:
            - name: host-run-ovn
              mountPath: /var/run/ovn
            - name: host-config-ovn
              mountPath: /etc/ovn
            - name: host-log-ovn
              mountPath: /var/log/ovn
              readOnly: true
            - name: localtime
              mountPath: /etc/localtime
              readOnly: true
            - name: kube-ovn-tls
              mountPath: /var/run/tls
            - name: kube-ovn-log
              mountPath: /var/log/kube-ovn
          livenessProbe:
            httpGet:
              port: 10661
              path: /livez
              scheme: HTTP
            timeoutSeconds: 5
            failureThreshold: 3
            initialDelaySeconds: 30
            periodSeconds: 7
            successThreshold: 1
          readinessProbe:
            httpGet:
              port: 10661
              path: /readyz
              scheme: HTTP
            timeoutSeconds: 5
            failureThreshold: 3
            initialDelaySeconds: 30
            periodSeconds: 7
            successThreshold: 1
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
        - name: kube-ovn-log
          hostPath:
            path: /var/log/kube-ovn
