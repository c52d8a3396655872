// Mistake: allows t steps, but the escape must take fewer than t.

#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

struct Node {
    int x, y, keys, steps;
};

const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
int n, m, t;
char g[20][20];
bool seen[20][20][1024];

int bfs(int sx, int sy) {
    memset(seen, 0, sizeof seen);
    queue<Node> q;
    Node start = {sx, sy, 0, 0};
    q.push(start);
    while (!q.empty()) {
        Node now = q.front();
        q.pop();
        if (g[now.x][now.y] == '^') return now.steps <= t ? now.steps : -1;
        for (int k = 0; k < 4; k++) {
            int x = now.x + dx[k], y = now.y + dy[k], keys = now.keys;
            if (x < 0 || x >= n || y < 0 || y >= m || g[x][y] == '*') continue;
            char c = g[x][y];
            if (c >= 'A' && c <= 'J' && !(keys >> (c - 'A') & 1)) continue;
            if (c >= 'a' && c <= 'j') keys |= 1 << (c - 'a');
            if (seen[x][y][keys]) continue;
            seen[x][y][keys] = true;
            Node to = {x, y, keys, now.steps + 1};
            q.push(to);
        }
    }
    return -1;
}

int main() {
    while (cin >> n >> m >> t) {
        int sx = 0, sy = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                cin >> g[i][j];
                if (g[i][j] == '@') sx = i, sy = j;
            }
        cout << bfs(sx, sy) << endl;
    }
    return 0;
}
