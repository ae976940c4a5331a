# A 4 x 4 x 4 torus, with four hosts on each switch.
name: Torus
hosts:
  - names: n[001-256]
fabrics:
  - name: ib
    switch: {ports: 24, speed: 100}
    topology: torus
    shape: [4, 4, 4]
    links_per_pair: 2
