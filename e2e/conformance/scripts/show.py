"""Prints each line as it came, so that the separators around a command can be seen."""

import sys

for line in sys.stdin:
    print(ascii(line))
print("end")
print("reporter:counter:Show,Ends,1", file=sys.stderr)
