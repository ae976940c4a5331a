# Ethernet switches. Power is the maximum with optics, estimated where the maker gives only a typical figure.
format: 1
devices:
  - id: nvidia-sn2201
    name: NVIDIA SN2201, 48 x 1GbE and 4 x 100GbE
    manufacturer: NVIDIA
    part: 920-9N110-00F1-0C0
    price: 4000
    illustrative_price: true
    unconfirmed: front-to-rear part number, power, inlet type
    kind: switch
    depth: 432 mm
    weight_kg: 7.41
    power_w: 120
    power_inlets: 2
    power_inlet: c14
    airflow: {rear-to-front: 920-9N110-00F1-0C0, front-to-rear: 920-9N110-00R1-0C0}
    managed: true
    discovery_names: [SN2201]
    cages:
      - {count: 48, form: rj45, protocols: ethernet, speed: 1, port_names: {1: "swp{n}"}, rows: 2, area: [0.03, 0.12, 0.76, 0.76]}
      - {count: 4, form: qsfp28, protocols: ethernet, speed: 100, use: uplink, first: 49, port_names: {1: "swp{n}", 2: "swp{n}s{i0}", 4: "swp{n}s{i0}"}, rows: 2, area: [0.81, 0.12, 0.1, 0.76]}
      - {form: rj45, protocols: ethernet, speed: 1, use: management, port_names: {1: eth0}, area: [0.935, 0.12, 0.035, 0.34]}
  - id: nvidia-sn2410
    name: NVIDIA SN2410, 48 x 25GbE and 8 x 100GbE
    manufacturer: NVIDIA
    part: MSN2410-CB2F
    price: 11000
    illustrative_price: true
    unconfirmed: part number, depth, weight, power, latency, inlet type
    kind: switch
    depth: 430 mm
    weight_kg: 8.5
    power_w: 360
    power_inlets: 2
    power_inlet: c14
    airflow: {rear-to-front: MSN2410-CB2F, front-to-rear: MSN2410-CB2RC}
    latency_ns: 300
    managed: true
    discovery_names: [SN2410]
    cages:
      - {count: 48, form: sfp28, protocols: ethernet, speed: 25, port_names: {1: "swp{n}"}, rows: 2, area: [0.03, 0.12, 0.7, 0.76]}
      - {count: 8, form: qsfp28, protocols: ethernet, speed: 100, use: uplink, first: 49, port_names: {1: "swp{n}", 2: "swp{n}s{i0}", 4: "swp{n}s{i0}"}, rows: 2, area: [0.745, 0.12, 0.175, 0.76]}
      - {form: rj45, protocols: ethernet, speed: 1, use: management, face: rear, port_names: {1: eth0}, area: [0.935, 0.12, 0.035, 0.34]}
  - id: nvidia-sn3420
    name: NVIDIA SN3420, 48 x 25GbE and 12 x 100GbE
    manufacturer: NVIDIA
    part: MSN3420-CB2FC
    price: 14000
    illustrative_price: true
    unconfirmed: part number, depth, power, latency, inlet type
    kind: switch
    depth: 465 mm
    weight_kg: 8.5
    power_w: 400
    power_inlets: 2
    power_inlet: c14
    airflow: {rear-to-front: MSN3420-CB2FC, front-to-rear: MSN3420-CB2RC}
    latency_ns: 425
    managed: true
    discovery_names: [SN3420]
    cages:
      - {count: 48, form: sfp28, protocols: ethernet, speed: 25, port_names: {1: "swp{n}"}, rows: 2, area: [0.03, 0.12, 0.64, 0.76]}
      - {count: 12, form: qsfp28, protocols: ethernet, speed: 100, use: uplink, first: 49, port_names: {1: "swp{n}", 2: "swp{n}s{i0}", 4: "swp{n}s{i0}"}, rows: 2, area: [0.68, 0.12, 0.245, 0.76]}
      - {form: rj45, protocols: ethernet, speed: 1, use: management, port_names: {1: eth0}, area: [0.935, 0.12, 0.035, 0.34]}
  - id: nvidia-sn3700
    name: NVIDIA SN3700, 32 x 200GbE
    manufacturer: NVIDIA
    part: MSN3700-VS2FC
    price: 22000
    illustrative_price: true
    unconfirmed: part number, depth, weight, power, latency
    kind: switch
    depth: 560 mm
    weight_kg: 14
    power_w: 600
    power_inlets: 2
    power_inlet: c14
    airflow: {rear-to-front: MSN3700-VS2FC, front-to-rear: MSN3700-VS2RC}
    latency_ns: 425
    managed: true
    discovery_names: [SN3700]
    cages:
      - {count: 32, form: qsfp56, protocols: ethernet, speed: 200, port_names: {1: "swp{n}", 2: "swp{n}s{i0}", 4: "swp{n}s{i0}"}, rows: 2, area: [0.04, 0.12, 0.87, 0.76]}
      - {form: rj45, protocols: ethernet, speed: 1, use: management, port_names: {1: eth0}, area: [0.935, 0.12, 0.035, 0.34]}
  - id: nvidia-sn4600c
    name: NVIDIA SN4600C, 64 x 100GbE
    manufacturer: NVIDIA
    part: 920-9N302-00F7-0C2
    price: 28000
    illustrative_price: true
    unconfirmed: front-to-rear part number, power, inlet type
    kind: switch
    units: 2
    depth: 566 mm
    weight_kg: 14.64
    power_w: 750
    power_inlets: 2
    power_inlet: c14
    airflow: {rear-to-front: 920-9N302-00F7-0C2, front-to-rear: 920-9N302-00R7-0C0}
    managed: true
    discovery_names: [SN4600C]
    cages:
      - {count: 64, form: qsfp28, protocols: ethernet, speed: 100, port_names: {1: "swp{n}", 2: "swp{n}s{i0}", 4: "swp{n}s{i0}"}, rows: 4, area: [0.04, 0.12, 0.87, 0.76]}
      - {form: rj45, protocols: ethernet, speed: 1, use: management, port_names: {1: eth0}, area: [0.935, 0.06, 0.035, 0.17]}
  - id: nvidia-sn5600
    name: NVIDIA SN5600, 128 x 400GbE
    manufacturer: NVIDIA
    part: 920-9N42F-00RI-7C0
    price: 70000
    illustrative_price: true
    unconfirmed: part number, airflow, power, port names, inlet type
    kind: switch
    units: 2
    depth: 745 mm
    weight_kg: 23.5
    power_w: 2080
    power_inlets: 2
    power_inlet: c20
    managed: true
    discovery_names: [SN5600]
    cages:
      - {count: 64, form: osfp-finned, protocols: ethernet, speed: 400, ports: 2, port_names: {2: "swp{n}s{i0}", 4: "swp{n}s{i0}"}, rows: 4, area: [0.04, 0.12, 0.87, 0.76]}
      - {form: rj45, protocols: ethernet, speed: 1, use: management, port_names: {1: eth0}, area: [0.935, 0.06, 0.035, 0.17]}
      - {form: sfp28, protocols: ethernet, speed: 25, use: auxiliary, first: 65, port_names: {1: "swp{n}"}, area: [0.935, 0.7, 0.035, 0.15]}
  - id: arista-7050sx3-48yc8
    name: Arista 7050SX3-48YC8, 48 x 25GbE and 8 x 100GbE
    manufacturer: Arista
    part: DCS-7050SX3-48YC8-R
    price: 15000
    illustrative_price: true
    unconfirmed: part number, depth, power, latency, split port names, inlet type
    kind: switch
    depth: 450 mm
    weight_kg: 9.5
    power_w: 350
    power_inlets: 2
    power_inlet: c14
    airflow: {rear-to-front: DCS-7050SX3-48YC8-R, front-to-rear: DCS-7050SX3-48YC8-F}
    latency_ns: 800
    managed: true
    discovery_names: [7050SX3-48YC8]
    cages:
      - {count: 48, form: sfp28, protocols: ethernet, speed: 25, port_names: {1: "Ethernet{n}"}, rows: 2, area: [0.03, 0.12, 0.7, 0.76]}
      - {count: 8, form: qsfp28, protocols: ethernet, speed: 100, use: uplink, first: 49, port_names: {1: "Ethernet{n}/{lane}", 2: "Ethernet{n}/{lane}", 4: "Ethernet{n}/{lane}"}, rows: 2, area: [0.745, 0.12, 0.175, 0.76]}
      - {form: rj45, protocols: ethernet, speed: 1, use: management, port_names: {1: Management1}, area: [0.935, 0.12, 0.035, 0.34]}
  - id: arista-7050cx3-32s
    name: Arista 7050CX3-32S, 32 x 100GbE
    manufacturer: Arista
    part: DCS-7050CX3-32S-R
    price: 18000
    illustrative_price: true
    unconfirmed: part number, depth, weight, latency, split port names, inlet type
    kind: switch
    depth: 410 mm
    weight_kg: 9.5
    power_w: 362
    power_inlets: 2
    power_inlet: c14
    airflow: {rear-to-front: DCS-7050CX3-32S-R, front-to-rear: DCS-7050CX3-32S-F}
    latency_ns: 800
    managed: true
    discovery_names: [7050CX3-32S]
    cages:
      - {count: 32, form: qsfp28, protocols: ethernet, speed: 100, port_names: {1: "Ethernet{n}/{lane}", 2: "Ethernet{n}/{lane}", 4: "Ethernet{n}/{lane}"}, rows: 2, area: [0.04, 0.12, 0.82, 0.76]}
      - {form: rj45, protocols: ethernet, speed: 1, use: management, port_names: {1: Management1}, area: [0.935, 0.12, 0.035, 0.34]}
      - {count: 2, form: sfp+, protocols: ethernet, speed: 10, use: auxiliary, first: 33, port_names: {1: "Ethernet{n}"}, rows: 2, area: [0.88, 0.12, 0.035, 0.76]}
  - id: arista-7060cx-32s
    name: Arista 7060CX-32S, 32 x 100GbE
    manufacturer: Arista
    part: DCS-7060CX-32S-R
    price: 16000
    illustrative_price: true
    unconfirmed: part number, depth, weight, power, latency, split port names, inlet type
    kind: switch
    depth: 410 mm
    weight_kg: 9.5
    power_w: 500
    power_inlets: 2
    power_inlet: c14
    airflow: {rear-to-front: DCS-7060CX-32S-R, front-to-rear: DCS-7060CX-32S-F}
    latency_ns: 450
    managed: true
    discovery_names: [7060CX-32S]
    cages:
      - {count: 32, form: qsfp28, protocols: ethernet, speed: 100, port_names: {1: "Ethernet{n}/{lane}", 2: "Ethernet{n}/{lane}", 4: "Ethernet{n}/{lane}"}, rows: 2, area: [0.04, 0.12, 0.82, 0.76]}
      - {form: rj45, protocols: ethernet, speed: 1, use: management, port_names: {1: Management1}, area: [0.935, 0.12, 0.035, 0.34]}
      - {count: 2, form: sfp+, protocols: ethernet, speed: 10, use: auxiliary, first: 33, port_names: {1: "Ethernet{n}"}, rows: 2, area: [0.88, 0.12, 0.035, 0.76]}
  - id: arista-7060dx4-32
    name: Arista 7060DX4-32, 32 x 400GbE
    manufacturer: Arista
    price: 35000
    illustrative_price: true
    unconfirmed: all figures
    kind: switch
    depth: 560 mm
    weight_kg: 9.5
    power_w: 900
    power_inlets: 2
    power_inlet: c14
    airflow: {rear-to-front: "", front-to-rear: ""}
    managed: true
    discovery_names: [7060DX4-32]
    cages:
      - {count: 32, form: qsfp-dd, protocols: ethernet, speed: 400, port_names: {1: "Ethernet{n}/{lane}", 2: "Ethernet{n}/{lane}", 4: "Ethernet{n}/{lane}"}, rows: 2, area: [0.04, 0.12, 0.82, 0.76]}
      - {form: rj45, protocols: ethernet, speed: 1, use: management, port_names: {1: Management1}, area: [0.935, 0.12, 0.035, 0.34]}
      - {count: 2, form: sfp+, protocols: ethernet, speed: 10, use: auxiliary, first: 33, port_names: {1: "Ethernet{n}"}, rows: 2, area: [0.88, 0.12, 0.035, 0.76]}
