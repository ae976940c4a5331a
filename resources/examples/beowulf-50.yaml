# Fifty servers on six 24-port switches at 2:1.
# They make four leaves under two spines, with room for 64 hosts.
name: Beowulf 50
hosts:
  - names: node[01-50]
fabrics:
  - name: ib
    switch: cisco-sfs7000
    blocking: "2:1"
    max_switches: 6
