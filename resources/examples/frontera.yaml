# 8,008 nodes under six director switches, shaped like Frontera.
# Each of the 91 racks has 88 nodes and two leaves.
name: Frontera
room:
  rack: rack-48u
hosts:
  - names: c[0001-8008]
    type: server-2u4n
    per_rack: 88
fabrics:
  - name: ib
    switch: nvidia-qm8700
    spine_switch: nvidia-cs8500
    host_speed: 100
    blocking: "22:18"
