# 72 GPU servers on four rails of XDR.
# Each server has four ConnectX-8 adapters, and each rail a 144-port leaf.
name: XDR rails
room:
  rack: rack-48u-wide
hosts:
  - names: gpu[01-72]
    type: server-4u
    per_rack: 8
fabrics:
  - name: ib
    switch: nvidia-q3400
    links_per_host: 4
    rails: true
