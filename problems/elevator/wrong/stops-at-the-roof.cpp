// Mistake: a jump out of the building stops at its end, but such a press does nothing.

#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;

int jump[205];
bool seen[205];

int bfs(int n, int from, int to) {
    queue<pair<int, int>> q;
    q.push({from, 0});
    seen[from] = true;
    while (!q.empty()) {
        int at = q.front().first, presses = q.front().second;
        q.pop();
        if (at == to) return presses;
        for (int next : {at + jump[at], at - jump[at]}) {
            next = max(1, min(n, next));
            if (seen[next]) continue;
            seen[next] = true;
            q.push({next, presses + 1});
        }
    }
    return -1;
}

int main() {
    int n, from, to;
    cin >> n >> from >> to;
    for (int i = 1; i <= n; i++) cin >> jump[i];
    cout << bfs(n, from, to) << endl;
}
