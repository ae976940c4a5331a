# New nodes in the free units of racks that already stand.
# The racks and the four storage servers are owned already, so the bill leaves them out.
name: Existing room
room:
  racks:
    - {name: B07, row: 1, position: 1, power_kw: 20, occupied: 1-20}
    - {name: B08, row: 1, position: 2, power_kw: 25, occupied: "10-14,42"}
    - {name: B09, row: 1, position: 3, power_kw: 25}
    - {name: C07, row: 2, position: 1, power_kw: 15, occupied: 1-12}
hosts:
  - names: cn[01-72]
    racks: B[07-09]
  - names: store[1-4]
    type: server-2u
    racks: C07
    status: existing
fabrics:
  - name: ib
    switch: mellanox-sb7800
    blocking: "2:1"
naming:
  leaves: "{fabric}-l{n:02}"
  spines: "{fabric}-s{n:02}"
  cables: "W{n:04}"
