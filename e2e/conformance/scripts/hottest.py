"""Relies on getting each station's readings together, the hottest first."""

import json
import math
import statistics
import sys
from itertools import groupby

for station, rows in groupby((line.split("\t") for line in sys.stdin), lambda row: row[0]):
    rows = list(rows)
    degrees = [float(row[1]) for row in rows]
    mean = statistics.mean(degrees)
    facts = {"hottest": [row[2] for row in rows[:3]], "mean": mean, "root": math.sqrt(abs(mean)), "big": len(rows) ** 40}
    print(f"{station}\t{mean:.2f}\t{json.dumps(facts)}")
