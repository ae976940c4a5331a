# A Kautz graph of 36 small switches.
# It has few hops for so few ports, and pays for them in long cables.
name: Kautz
hosts:
  - names: n[001-216]
    per_rack: 24
fabrics:
  - name: ib
    switch: {ports: 12, speed: 100}
    topology: kautz
    degree: 3
    diameter: 3
