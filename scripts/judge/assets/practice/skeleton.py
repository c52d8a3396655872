import sys
from collections import deque


def main() -> None:
    words = deque(sys.stdin.read().split())
    print(words.popleft())


main()
