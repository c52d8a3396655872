import queue

n, k = map(int, input().split())
todo = queue.SimpleQueue()


def f(k):
    if k <= n:
        return n - k
    if k == 1:
        return 1
    if k % 2:
        return 1 + min(f(k - 1), f(k + 1))
    return min(k - n, 1 + f(k // 2))


print(f(k))
