# 127 DGX H100 on eight optical rails of NDR, as in a SuperPOD.
name: SuperPOD H100
room:
  rack: rack-48u
hosts:
  - names: dgx[001-127]
    type: nvidia-dgx-h100
    per_rack: 4
fabrics:
  - name: ib
    switch: nvidia-qm9700
    links_per_host: 8
    rails: true
    medium: optical
