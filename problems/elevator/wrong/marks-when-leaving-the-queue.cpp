// Mistake: marks a floor when it leaves the queue, so a floor joins it once for every shortest way.

#include <iostream>
#include <queue>
using namespace std;

int jump[205];
bool seen[205];

int bfs(int n, int from, int to) {
    queue<pair<int, int>> q;
    q.push({from, 0});
    while (!q.empty()) {
        int at = q.front().first, presses = q.front().second;
        q.pop();
        seen[at] = true;
        if (at == to) return presses;
        for (int next : {at + jump[at], at - jump[at]}) {
            if (next < 1 || next > n || seen[next]) continue;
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
