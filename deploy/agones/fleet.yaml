apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: ow3
spec:
  replicas: 2
  template:
    spec:
      ports:
        - {name: default, portPolicy: Dynamic, containerPort: 27120, protocol: UDP}
      health: {initialDelaySeconds: 15, periodSeconds: 5, failureThreshold: 6}
      template:
        spec:
          containers:
            - name: ow3-server
              image: ow3-server # wherever you have pushed it
              args: [--agones, --no-host, --auto-start=2]
              resources:
                requests: {cpu: 250m, memory: 256Mi}
                limits: {memory: 1Gi}
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: state, mountPath: /state}
          volumes:
            - {name: state, emptyDir: {}}
