---
type: Batch
timelimit: ~
match:
  Float:
    relative_error: ~
    absolute_error: 0.001

cases:
  - name: sample1
    in: "3\n"
    out: "0.333333\n"
