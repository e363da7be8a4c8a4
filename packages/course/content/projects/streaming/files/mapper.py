#!/usr/bin/env python3
# Try it in the terminal first:
#   echo "a b a" | ./mapper.py | sort | ./reducer.py
import sys

for line in sys.stdin:
    for word in line.split():
        # What stands before the first tab is the key.
        print(f"{word}\t1")
