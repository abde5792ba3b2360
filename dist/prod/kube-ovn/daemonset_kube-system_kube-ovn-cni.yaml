apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: kube-ovn-cni
  namespace: kube-system
spec:
  selector:
    matchLabels:
      app: kube-ovn-cni
  template:
    metadata:
      labels:
        component: network
        type: infra
        app: kube-ovn-cni
    spec:
      serviceAccountName: kube-ovn-cni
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
              iptables -V
          securityContext:
            allowPrivilegeEscalation: true
            capabilities:
              drop:
                - ALL
            privileged: true
            runAsUser: 0
            runAsGroup: 0
          volumeMounts:
            - name: usr-local-sbin
              mountPath: /usr/local/sbin
            - name: xtables-lock
              mountPath: /run/xtables.lock
              readOnly: false
            - name: host-ns
              mountPath: /var/run/netns
              readOnly: false
            - name: kube-ovn-log
              mountPath: /var/log/kube-ovn
        - name: install-cni
          image: docker.io/kubeovn/kube-ovn:v1.15.3
          imagePullPolicy: IfNotPresent
          command:
            - /kube-ovn/install-cni.sh
            - --cni-conf-dir=/etc/cni/net.d
            - --cni-conf-file=/kube-ovn/01-kube-ovn.conflist
            - --cni-conf-name=01-kube-ovn.conflist
          env:
            - name: POD_IPS
              valueFrom:
                fieldRef:
                  fieldPath: status.podIPs
          securityContext:
            runAsUser: 0
            privileged: true
          volumeMounts:
            - name: cni-bin
              mountPath: /opt/cni/bin
            - name: cni-conf
              mountPath: /etc/cni/net.d
      containers:
        - name: cni-server
          image: docker.io/kubeovn/kube-ovn:v1.15.3
          imagePullPolicy: IfNotPresent
          command:
            - bash
            - /kube-ovn/start-cniserver.sh
          args:
            - --enable-mirror=false
            - --mirror-iface=mirror0
            - --node-switch=join
            - --encap-checksum=true
            - --service-cluster-ip-range=10.96.0.0/16
            - --iface=
            - --dpdk-tunnel-iface=br-phy
            - --network-type=geneve
            - --default-interface-name=
            - --logtostderr=false
            - --alsologtostderr=true
            - --log_file=/var/log/kube-ovn/kube-ovn-cni.log
            - --log_file_max_size=200
            - --enable-metrics=true
            - --kubelet-dir=/var/lib/kubelet
            - --enable-tproxy=false
            - --ovs-vsctl-concurrency=100
            - --secure-serving=false
            - --enable-ovn-ipsec=false
            - --set-vxlan-tx-off=false
            - --non-primary-cni-mode=false
            - --mtu=1400
          securityContext:
            runAsUser: 0
            privileged: false
            capabilities:
              add:
                - NET_ADMIN
                - NET_BIND_SERVICE
                - NET_RAW
                - SYS_ADMIN
                - SYS_PTRACE
                - SYS_NICE
          env:
            - name: ENABLE_SSL
              value: "false"
            - name: POD_IP
              valueFrom:
                fieldRef:
                  fieldPath: status.podIP
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  fieldPath: spec.nodeName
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
            - name: DBUS_SYSTEM_BUS_ADDRESS
              value: unix:path=/host/var/run/dbus/system_bus_socket
          resources:
            requests:
              cpu: "100m"
              memory: "100Mi"
            limits:
              cpu: "1000m"
              memory: "1Gi"
              ephemeral-storage: "1Gi"
          volumeMounts:
            - name: usr-local-sbin
              mountPath: /usr/local/sbin
            - name: host-modules
              mountPath: /lib/modules
              readOnly: true
            - name: xtables-lock
              mountPath: /run/xtables.lock
              readOnly: false
            - name: shared-dir
              mountPath: /var/lib/kubelet/pods
            - name: systemid
              mountPath: /etc/openvswitch
              readOnly: true
            - name: host-run-ovs
              mountPath: /run/openvswitch
              mountPropagation: HostToContainer
            - name: host-run-ovn
              mountPath: /run/ovn
            - name: host-dbus
              mountPath: /host/var/run/dbus
              mountPropagation: HostToContainer
            - name: host-ns
              mountPath: /var/run/netns
              mountPropagation: HostToContainer
            - name: kube-ovn-log
              mountPath: /var/log/kube-ovn
            - name: host-log-ovs
              mountPath: /var/log/openvswitch
            - name: host-log-ovn
              mountPath: /var/log/ovn
            - name: localtime
              mountPath: /etc/localtime
              readOnly: true
          readinessProbe:
            httpGet:
              port: 10665
              path: /readyz
              scheme: HTTP
            timeoutSeconds: 5
            failureThreshold: 3
            periodSeconds: 7
            successThreshold: 1
          livenessProbe:
            httpGet:
              port: 10665
              path: /livez
              scheme: HTTP
            timeoutSeconds: 5
            failureThreshold: 3
            periodSeconds: 7
            successThreshold: 1
            initialDelaySeconds: 30
      volumes:
        - name: usr-local-sbin
          emptyDir: {}
        - name: host-modules
          hostPath:
            path: /lib/modules
        - name: xtables-lock
          hostPath:
            path: /run/xtables.lock
            type: FileOrCreate
        - name: shared-dir
          hostPath:
            path: /var/lib/kubelet/pods
        - name: systemid
          hostPath:
            path: /etc/origin/openvswitch
        - name: host-run-ovs
          hostPath:
            path: /run/openvswitch
        - name: host-run-ovn
          hostPath:
            path: /run/ovn
        - name: cni-conf
          hostPath:
            path: /etc/cni/net.d
        - name: cni-bin
          hostPath:
            path: /opt/cni/bin
        - name: host-ns
          hostPath:
            path: /var/run/netns
        - name: host-dbus
          hostPath:
            path: /var/run/dbus
        - name: kube-ovn-log
          hostPath:
            path: /var/log/kube-ovn
        - name: localtime
          hostPath:
            path: /etc/localtime
        - name: host-log-ovs
          hostPath:
            path: /var/log/openvswitch
        - name: host-log-ovn
          hostPath:
            path: /var/log/ovn
