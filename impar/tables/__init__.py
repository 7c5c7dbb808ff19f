"""Tables: one row for each real event, made from event records and a schema.

A document's records become mentions with candidates for each column (`mentions`), the mentions of
one event are merged (`merging`), and each column takes its likeliest value (`rows`).
"""
