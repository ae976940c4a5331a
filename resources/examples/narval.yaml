# 1,340 nodes on split HDR ports at 33:7, shaped like Narval.
# Each rack has one leaf of 56 nodes, under seven spines. The floor layout is a guess.
name: Narval
room:
  rack: rack-48u
hosts:
  - names: nc[0001-1340]
    type: server-2u4n
    per_rack: 56
fabrics:
  - name: ib
    switch: nvidia-qm8700
    host_speed: 100
    blocking: "33:7"
    hosts_per_leaf: 56
    uplinks: 7
