#!/usr/bin/env python3
import sys

current = None
total = 0

for line in sys.stdin:
    word, count = line.rstrip("\n").split("\t")
    # TODO: add up the counts of each word, and print them.
