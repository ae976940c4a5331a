# 32 DGX H100 with structured fiber.
# Each link between racks is a cord, a trunk between two panels, and a cord.
name: Patch panels
room:
  rack: rack-48u
hosts:
  - names: dgx[01-32]
    type: nvidia-dgx-h100
    per_rack: 4
fabrics:
  - name: ib
    switch: nvidia-qm9700
    links_per_host: 8
    rails: true
    medium: optical
    patch_panels: true
