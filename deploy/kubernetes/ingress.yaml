# For the cluster's default ingress class, with settings for Traefik and ingress-nginx.
# For another controller, see "Behind a proxy" in docs/server/deploy.md.
#
# Rate limits count by address, so the controller must see the client's own: give the controller's
# Service `externalTrafficPolicy: Local`, or use the PROXY protocol. If an HTTP load balancer or a
# CDN stands before it, have the controller trust that and append to its X-Forwarded-For, and
# raise PARLOUR_PROXY_HOPS in server.yaml.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: parlour
  annotations:
    # A URL can hold a stream token or a join code, so keep URLs out of the log.
    traefik.ingress.kubernetes.io/router.observability.accesslogs: "false"
    nginx.ingress.kubernetes.io/enable-access-log: "false"
    # Tokens are bearer secrets, so serve only over TLS. ingress-nginx redirects by itself.
    traefik.ingress.kubernetes.io/router.tls: "true"
    # Streams, and the largest upload of photos. Traefik buffers nothing and limits no size, but
    # ends an upload after 60 seconds: raise its entry point's respondingTimeouts.readTimeout.
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "300"
    nginx.ingress.kubernetes.io/proxy-body-size: 200m
spec:
  tls:
    - hosts: [parlour.example.com]
      secretName: parlour-tls
  rules:
    - host: parlour.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: parlour
                port: { name: http }
