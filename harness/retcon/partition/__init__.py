"""`retcon explain` on real data: what a partition keeps, why, and for how long.

`loading` (from a folder) and `fetching` (from a broker) feed the reference. `scenarios` lists the
facts that they could not see, and `forecast` plays the reference forward in each scenario. An
answer is definite only if all scenarios agree. `explaining` gathers one partition's answers into an
`account`, `answers` sums them up across partitions, and `layout` and `showing` print them.
"""
