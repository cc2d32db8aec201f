# Needs a Secret named `convergence` with CONVERGENCE_DATABASE and CONVERGENCE_SECRET_KEY.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: convergence
resources:
  - api.yaml
  - worker.yaml
  - redis.yaml
configMapGenerator:
  - name: convergence
    literals:
      - CONVERGENCE_AUTH=token
      - CONVERGENCE_BROKER=redis://convergence-redis:6379/0
images:
  # Add `newName` with the registry that you push deploy/Dockerfile's image to.
  - name: convergence
    newTag: 0.1.0
