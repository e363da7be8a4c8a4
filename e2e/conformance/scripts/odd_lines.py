import sys

for line in sys.stdin:
    sys.stdout.write(line)
sys.stdout.write("no tab\n\tleading\na\tb\tc\ntrailing\t\n\nwindows\t1\r\nold mac\t2\rno end")
