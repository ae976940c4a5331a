# Fifty servers and six 24-port switches, a question from the Beowulf mailing list in 2008.
# At 2:1 they make four leaves under two spines, with room for 64 hosts.
name: Beowulf 50
hosts:
  - names: node[01-50]
fabrics:
  - name: ib
    switch: cisco-sfs7000
    blocking: "2:1"
    max_switches: 6
