apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: ow3
spec:
  fleetName: ow3
  policy:
    type: Buffer
    buffer: {bufferSize: 2, minReplicas: 2, maxReplicas: 50}
