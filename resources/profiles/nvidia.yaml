# The point-to-point workbooks are from the page "P2P File" of the Cable Validation Tool, 1.5 to 1.7.
- name: nvidia-p2p
  title: NVIDIA point-to-point, Ethernet
  rows: cables
  recognized_by: [[A-Node Name, A-Type, A-Port, Z-Node Name, Z-Type, Z-Port]]
  columns: {a_device: A-Node Name, a_port: A-Port, a_rack: A-Rack, a_u: [A-U, A-RU],
            b_device: Z-Node Name, b_port: Z-Port, b_rack: Z-Rack, b_u: [Z-RU, Z-U]}
  protocol: ethernet

# NVIDIA's own example has "Name" three times, the middle one above a column of units.
- &infiniband
  name: nvidia-p2p
  title: NVIDIA point-to-point, InfiniBand
  rows: cables
  recognized_by: [[Name#1, HCA/Port, Name#3, Port]]
  columns: {a_device: Name#1, a_port: HCA/Port, a_rack: Rack#1, a_u: U,
            b_device: Name#3, b_port: Port, b_rack: Rack#2, b_u: Name#2}
  protocol: infiniband
  quirks: [numbered-adapters, fixed-order]
  hint: Its headers repeat, so the host's Name and HCA/Port must come before the switch's. Reorder the columns, or map them.

- <<: *infiniband
  recognized_by: [[Name#1, HCA/Port, Name#2, Port]]
  columns: {a_device: Name#1, a_port: HCA/Port, a_rack: Rack#1, a_u: U#1,
            b_device: Name#2, b_port: Port, b_rack: Rack#2, b_u: U#2}

- name: nvidia-p2p
  title: NVIDIA unified workbook, links
  rows: cables
  recognized_by: [[A-Node, A-Port, Z-Node, Z-Port, Protocol]]
  columns: {a_device: A-Node, a_port: A-Port, b_device: Z-Node, b_port: Z-Port, protocol: Protocol, a_kind: Protocol}
  words:
    kind: {other: nvlink}

# From the NDT plugin in Mellanox/ufm_sdk_3.0: its test files, and the script that writes an NDT from ibdiagnet's dump.
# That script names gear by its node description, such as "n1 mlx5_0" or "MF0;leaf1:MQM8700/U1".
- name: nvidia-ndt
  title: NVIDIA UFM, NDT
  rows: cables
  recognized_by: [["#Fields:StartDevice", EndPort], [StartDevice, EndPort, LinkType], [StartDevice, State, Domain]]
  columns:
    a_device: &start ["#Fields:StartDevice", StartDevice]
    a_slot: *start
    a_port: StartPort
    b_device: EndDevice
    b_slot: EndDevice
    b_port: EndPort
  patterns:
    a_device: &device 'MF0;([^:]+):[^/]*/U1|(\S+) (?:mlx\d_|HCA-)\d+|(.*)'
    b_device: *device
    a_slot: &adapter '\S+ ((?:mlx\d_|HCA-)\d+)|.*'
    b_slot: *adapter
    # A host's port is "HOST ibp11s0f0".
    a_port: &port '\S+ (ib\w+|mlx\d_\d+|HCA-\d+)|(.*)'
    b_port: *port
  protocol: infiniband
  quirks: open-ends
