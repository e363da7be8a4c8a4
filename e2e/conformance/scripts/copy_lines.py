import sys

sys.stdout.writelines(sys.stdin)
