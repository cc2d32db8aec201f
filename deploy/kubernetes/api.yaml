apiVersion: apps/v1
kind: Deployment
metadata:
  name: convergence-api
spec:
  replicas: 2
  selector:
    matchLabels: {app: convergence, part: api}
  template:
    metadata:
      labels: {app: convergence, part: api}
    spec:
      automountServiceAccountToken: false
      # Kubernetes would add CONVERGENCE_* variables of its own for our services.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      volumes:
        - {name: tmp, emptyDir: {}}
      containers:
        - name: api
          image: convergence
          envFrom:
            - configMapRef: {name: convergence}
            - secretRef: {name: convergence}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          args: [serve, --host, 0.0.0.0, --port, "8004"]
          ports:
            - {name: http, containerPort: 8004}
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 2Gi}
          # It listens once the database is there and migrated.
          startupProbe:
            tcpSocket: {port: http}
            periodSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          # Not /healthz: a restart is no cure for a database that is down.
          livenessProbe:
            httpGet: {path: /openapi.json, port: http}
            timeoutSeconds: 10
            failureThreshold: 6
---
apiVersion: v1
kind: Service
metadata:
  name: convergence-api
spec:
  selector: {app: convergence, part: api}
  ports:
    - {name: http, port: 8004, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: convergence-api
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: convergence, part: api}
