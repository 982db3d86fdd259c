apiVersion: apps/v1
kind: Deployment
metadata:
  name: parlour
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: parlour }
  template:
    metadata:
      labels: { app.kubernetes.io/name: parlour }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9000"
    spec:
      automountServiceAccountToken: false
      # Otherwise the Service named parlour would overwrite PARLOUR_PORT.
      enableServiceLinks: false
      # As PID 1, the server would ignore a SIGTERM that came while it was starting.
      shareProcessNamespace: true
      # The 5 seconds of preStop, the server's 9, and some to spare.
      terminationGracePeriodSeconds: 20
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: parlour }
          matchLabelKeys: [pod-template-hash]
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: parlour
          image: parlour
          command: [parlour, serve]
          envFrom:
            # Add PARLOUR_API_KEY, PARLOUR_ADMIN_KEY and the like to this Secret.
            - secretRef: { name: parlour }
          env:
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: parlour, key: REDIS_PASSWORD }
            - name: PARLOUR_REDIS
              value: redis://:$(REDIS_PASSWORD)@parlour-redis:6379
            - name: PARLOUR_METRICS_PORT
              value: "9000"
            # The ingress controller. See ingress.yaml.
            - name: PARLOUR_PROXY_HOPS
              value: "1"
          ports:
            - { name: http, containerPort: 8000 }
            - { name: metrics, containerPort: 9000 }
          startupProbe:
            httpGet: { path: /probes/health, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /probes/health, port: http }
            timeoutSeconds: 5
          # Not /probes/ready: a full Redis fails that on every pod, though views still work.
          readinessProbe:
            httpGet: { path: /probes/serving, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Go on serving until the ingress controller has heard that this pod is leaving.
            preStop:
              sleep: { seconds: 5 }
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            # Room for the bots, a full queue of uploads, and two large decks being read.
            # There is no CPU limit, since throttling would stall every stream.
            limits: { memory: 3Gi }
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            # Each pod downloads the bots' model to here, from huggingface.co, on first use.
            - { name: data, mountPath: /data }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: data, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
---
apiVersion: v1
kind: Service
metadata:
  name: parlour
spec:
  selector: { app.kubernetes.io/name: parlour }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: parlour
spec:
  maxUnavailable: 1
  # While Redis is away no pod is ready, which must not stop a node from draining.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: parlour }
