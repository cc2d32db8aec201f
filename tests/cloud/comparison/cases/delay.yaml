# It is not with the other values, since Heat 27 fails to resume it.
resources:
  delay:
    type: OS::Heat::Delay
    properties: {min_wait: !steps [0, 0.1]}
