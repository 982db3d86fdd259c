# Before applying, set the image here and the host in ingress.yaml, and make the Secret `parlour`:
# see docs/server/deploy.md. Needs Kubernetes 1.30 or later.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - server.yaml
  - redis.yaml
  - ingress.yaml
images:
  - name: parlour
    newName: registry.example.com/parlour
    newTag: 0.3.0
