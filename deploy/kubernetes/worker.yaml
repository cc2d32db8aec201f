apiVersion: apps/v1
kind: Deployment
metadata:
  name: convergence-worker
spec:
  selector:
    matchLabels: {app: convergence, part: worker}
  template:
    metadata:
      labels: {app: convergence, part: worker}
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
        - name: worker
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
          args: [worker, --heartbeat, /tmp/heartbeat]
          resources:
            requests: {cpu: "1", memory: 512Mi}
            limits: {memory: 2Gi}
          startupProbe:
            exec:
              command: &beating [sh, -c, find /tmp/heartbeat -mmin -1 | grep -q .]
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 300
          livenessProbe:
            exec:
              command: *beating
            timeoutSeconds: 5
---
# A worker is one event loop, so it is full when it uses one core.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: convergence-worker
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: convergence-worker}
  minReplicas: 2
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
