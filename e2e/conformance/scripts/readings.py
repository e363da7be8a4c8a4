import csv
import sys

for station, day, degrees in csv.reader(sys.stdin):
    print(station, degrees, day, "", sep="\t")
