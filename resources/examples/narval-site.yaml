# Narval with non-blocking storage and a management network.
# The number of storage servers is a guess.
name: Narval site
room:
  rack: rack-48u
hosts:
  - names: nc[0001-1340]
    type: server-2u4n
    per_rack: 56
  - names: oss[01-24]
    type: server-2u
fabrics:
  - name: ib
    switch: nvidia-qm8700
    host_speed: 100
    blocking: "33:7"
    hosts_per_leaf: 56
    uplinks: 7
    groups:
      - hosts: oss[01-24]
        blocking: non-blocking
        host_speed: 200
        hosts_per_leaf: 14
        uplinks: 14
  - name: oob
    role: management
    switch: nvidia-sn2201
    spine_switch: nvidia-sn3700
