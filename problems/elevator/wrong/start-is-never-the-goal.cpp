// Mistake: looks for the goal only after a press, so it misses a start that is the goal.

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
        for (int next : {at + jump[at], at - jump[at]}) {
            if (next < 1 || next > n || seen[next]) continue;
            if (next == to) return presses + 1;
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
