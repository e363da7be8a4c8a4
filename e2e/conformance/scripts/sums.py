import sys
from itertools import groupby

for key, rows in groupby((line.rstrip("\n").rsplit("\t", 1) for line in sys.stdin), lambda row: row[0]):
    print(key, sum(int(count) for _, count in rows), sep="\t")
