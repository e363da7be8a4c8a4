#!/usr/bin/env python3
import sys

# The lines arrive sorted by key, so a word is finished when another begins.
current = None
total = 0
for line in sys.stdin:
    word, count = line.rstrip("\n").split("\t")
    if word != current:
        if current is not None:
            print(f"{current}\t{total}")
        current = word
        total = 0
    total += int(count)

# No other word follows the last one.
if current is not None:
    print(f"{current}\t{total}")
