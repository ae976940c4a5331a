# Single-port adapters for generic servers. Where several suit a link, the cheapest is fitted.
format: 1
devices:
  - id: hca-sdr
    name: SDR InfiniBand adapter, CX4
    price: 125
    illustrative_price: true
    unconfirmed: generic figures
    kind: adapter
    units: 0
    latency_ns: 1300
    cages:
      - {form: cx4, protocols: infiniband, speed: 10, face: rear}
  - id: hca-ddr
    name: DDR InfiniBand adapter, CX4
    price: 250
    illustrative_price: true
    unconfirmed: generic figures
    kind: adapter
    units: 0
    latency_ns: 1000
    cages:
      - {form: cx4, protocols: infiniband, speed: 20, face: rear}
  - id: hca-fdr
    name: ConnectX-3 FDR adapter, QSFP+
    manufacturer: NVIDIA
    part: MCX353A-FCBT
    price: 500
    illustrative_price: true
    unconfirmed: part number, latency
    kind: adapter
    units: 0
    latency_ns: 450
    cages:
      - {form: qsfp+, protocols: infiniband, speed: 56, face: rear}
  - id: hca-edr
    name: ConnectX-5 EDR adapter, QSFP28
    manufacturer: NVIDIA
    part: MCX555A-ECAT
    price: 700
    illustrative_price: true
    unconfirmed: part number, latency
    kind: adapter
    units: 0
    latency_ns: 400
    cages:
      - {form: qsfp28, protocols: infiniband, speed: 100, face: rear}
  - id: hca-hdr100
    name: ConnectX-6 HDR100 adapter, QSFP56
    manufacturer: NVIDIA
    part: MCX653105A-ECAT
    price: 800
    illustrative_price: true
    unconfirmed: part number, latency
    kind: adapter
    units: 0
    latency_ns: 400
    cages:
      - {form: qsfp56, protocols: infiniband, speed: 100, face: rear}
  - id: hca-hdr
    name: ConnectX-6 HDR adapter, QSFP56
    manufacturer: NVIDIA
    part: MCX653105A-HDAT
    price: 1100
    illustrative_price: true
    unconfirmed: part number, latency
    kind: adapter
    units: 0
    latency_ns: 400
    cages:
      - {form: qsfp56, protocols: infiniband, speed: 200, face: rear}
  - id: hca-ndr200
    name: ConnectX-7 NDR200 adapter, OSFP
    manufacturer: NVIDIA
    part: MCX75310AAS-HEAT
    price: 1300
    illustrative_price: true
    unconfirmed: part number, latency
    kind: adapter
    units: 0
    latency_ns: 400
    cages:
      - {form: osfp-flat, protocols: infiniband, speed: 200, face: rear}
  - id: hca-ndr
    name: ConnectX-7 NDR adapter, OSFP
    manufacturer: NVIDIA
    part: MCX75310AAS-NEAT
    price: 1700
    illustrative_price: true
    unconfirmed: part number, latency
    kind: adapter
    units: 0
    latency_ns: 400
    cages:
      - {form: osfp-flat, protocols: infiniband, speed: 400, face: rear}
  - id: hca-ndr-qsfp112
    name: NDR InfiniBand adapter, QSFP112
    price: 1800
    illustrative_price: true
    unconfirmed: generic figures
    kind: adapter
    units: 0
    latency_ns: 400
    cages:
      - {form: qsfp112, protocols: infiniband, speed: 400, face: rear}
  - id: hca-xdr
    name: ConnectX-8 XDR adapter, OSFP
    manufacturer: NVIDIA
    part: 900-9X81E-00EX-ST0
    price: 2400
    illustrative_price: true
    unconfirmed: part number, latency
    kind: adapter
    units: 0
    latency_ns: 400
    cages:
      - {form: osfp-xdr-flat, protocols: infiniband, speed: 800, face: rear}
  - id: hfi-opa
    name: Omni-Path 100 adapter, QSFP28
    manufacturer: Intel
    part: 100HFA016LS
    price: 600
    illustrative_price: true
    unconfirmed: part number, latency
    kind: adapter
    units: 0
    latency_ns: 400
    cages:
      - {form: qsfp28, protocols: omni-path, speed: 100, face: rear}
  - id: nic-1g
    name: 1GbE adapter, RJ45
    price: 30
    illustrative_price: true
    unconfirmed: generic figures
    kind: adapter
    units: 0
    latency_ns: 10000
    cages:
      - {form: rj45, protocols: ethernet, speed: 1, face: rear}
  - id: nic-10g
    name: 10GbE adapter, SFP+
    price: 150
    illustrative_price: true
    unconfirmed: generic figures
    kind: adapter
    units: 0
    latency_ns: 2000
    cages:
      - {form: sfp+, protocols: ethernet, speed: 10, face: rear}
  - id: nic-25g
    name: ConnectX-4 Lx 25GbE adapter, SFP28
    manufacturer: NVIDIA
    part: MCX4111A-ACAT
    price: 250
    illustrative_price: true
    unconfirmed: part number, latency
    kind: adapter
    units: 0
    latency_ns: 1000
    cages:
      - {form: sfp28, protocols: ethernet, speed: 25, face: rear}
  - id: nic-50g
    name: ConnectX-5 50GbE adapter, QSFP28
    manufacturer: NVIDIA
    part: MCX515A-GCAT
    price: 450
    illustrative_price: true
    unconfirmed: part number, latency
    kind: adapter
    units: 0
    latency_ns: 800
    cages:
      - {form: qsfp28, protocols: ethernet, speed: 50, face: rear}
  - id: nic-50g-sfp56
    name: 50GbE adapter, SFP56
    price: 500
    illustrative_price: true
    unconfirmed: generic figures
    kind: adapter
    units: 0
    latency_ns: 800
    cages:
      - {form: sfp56, protocols: ethernet, speed: 50, face: rear}
  - id: nic-100g
    name: ConnectX-6 Dx 100GbE adapter, QSFP56
    manufacturer: NVIDIA
    part: MCX623105AN-CDAT
    price: 800
    illustrative_price: true
    unconfirmed: part number, latency
    kind: adapter
    units: 0
    latency_ns: 800
    cages:
      - {form: qsfp56, protocols: ethernet, speed: 100, face: rear}
  - id: nic-200g
    name: ConnectX-6 Dx 200GbE adapter, QSFP56
    manufacturer: NVIDIA
    part: MCX623105AN-VDAT
    price: 1100
    illustrative_price: true
    unconfirmed: part number, latency
    kind: adapter
    units: 0
    latency_ns: 800
    cages:
      - {form: qsfp56, protocols: ethernet, speed: 200, face: rear}
  - id: nic-200g-osfp
    name: ConnectX-7 200GbE adapter, OSFP
    manufacturer: NVIDIA
    part: MCX75310AAS-HEAT
    price: 1300
    illustrative_price: true
    unconfirmed: part number, latency
    kind: adapter
    units: 0
    latency_ns: 800
    cages:
      - {form: osfp-flat, protocols: ethernet, speed: 200, face: rear}
  - id: nic-400g
    name: ConnectX-7 400GbE adapter, OSFP
    manufacturer: NVIDIA
    part: MCX75310AAS-NEAT
    price: 1700
    illustrative_price: true
    unconfirmed: part number, latency
    kind: adapter
    units: 0
    latency_ns: 800
    cages:
      - {form: osfp-flat, protocols: ethernet, speed: 400, face: rear}
