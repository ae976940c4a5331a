# A cluster shaped like Frontera in Austin: 91 racks of 88 nodes, each with two leaves,
# under six 800-port directors.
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
