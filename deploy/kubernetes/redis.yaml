# One Redis and no failover, so no acknowledged move is lost. Games pause while it restarts.
# It has no disruption budget, which would stop its node from ever draining.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: parlour-redis
spec:
  serviceName: parlour-redis
  replicas: 1
  selector:
    matchLabels: { app.kubernetes.io/name: parlour-redis }
  template:
    metadata:
      labels: { app.kubernetes.io/name: parlour-redis }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: redis
          image: redis:7-alpine
          workingDir: /data
          # Every write reaches the disk before it is acknowledged, and no game is ever evicted.
          # The shell refuses an empty password, which Redis would take to mean none.
          command:
            - sh
            - -c
            - >-
              exec redis-server --port 6379 --bind 0.0.0.0
              --requirepass "${REDISCLI_AUTH:?the Secret has an empty REDIS_PASSWORD}"
              --appendonly yes --appendfsync always --save ""
              --maxmemory 1gb --maxmemory-policy noeviction
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: { name: parlour, key: REDIS_PASSWORD }
          ports:
            - { name: redis, containerPort: 6379 }
          # The port is open while Redis loads its log, however long that takes.
          livenessProbe:
            tcpSocket: { port: redis }
            timeoutSeconds: 5
          # A full Redis answers PING, and one that is still loading does not.
          readinessProbe:
            exec:
              command: [redis-cli, -e, -p, "6379", ping]
            periodSeconds: 2
            timeoutSeconds: 5
          resources:
            # Twice maxmemory, since rewriting the log can double what Redis holds.
            requests: { cpu: 250m, memory: 2Gi }
            limits: { memory: 2Gi }
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 8Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: parlour-redis
spec:
  selector: { app.kubernetes.io/name: parlour-redis }
  ports:
    - { name: redis, port: 6379, targetPort: redis }
---
# Whoever can read Redis sees every game's secrets, so only the servers may connect.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: parlour-redis
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: parlour-redis }
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: parlour }
      ports:
        - port: redis
