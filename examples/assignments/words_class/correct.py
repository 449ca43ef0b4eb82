import sys

print("Words:", len(sys.stdin.read().split()))
