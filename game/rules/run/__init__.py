"""Arcade's run with charms and special dice. Records without a `way` follow the first rules, in games/arcade.py.

A record replays only while every number here stays as it is, so a rebalanced charm or die needs a new id.
"""
