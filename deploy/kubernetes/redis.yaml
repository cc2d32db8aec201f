# It carries only hints, so one replica with no disk is enough.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: convergence-redis
spec:
  replicas: 1
  selector:
    matchLabels: {app: convergence, part: redis}
  template:
    metadata:
      labels: {app: convergence, part: redis}
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: redis
          image: redis:7
          args: [redis-server, --save, "", --appendonly, "no"]
          ports:
            - {name: redis, containerPort: 6379}
          resources:
            requests: {cpu: 50m, memory: 64Mi}
            limits: {memory: 256Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          readinessProbe:
            exec:
              command: [redis-cli, ping]
          livenessProbe:
            tcpSocket: {port: redis}
---
apiVersion: v1
kind: Service
metadata:
  name: convergence-redis
spec:
  selector: {app: convergence, part: redis}
  ports:
    - {name: redis, port: 6379, targetPort: redis}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: convergence-redis
spec:
  podSelector:
    matchLabels: {app: convergence, part: redis}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: convergence}
