# 1,296 nodes in pods under a tier of cores.
# There are more leaves than a 36-port spine can join.
name: Three tiers
hosts:
  - names: cn[0001-1296]
    per_rack: 36
fabrics:
  - name: ib
    switch: mellanox-sb7800
