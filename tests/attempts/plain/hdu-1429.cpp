// Victory Escape: BFS over a cell together with the set of keys.
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Node {
    int x, y, keys, steps;
    Node(int a, int b, int k, int s) : x(a), y(b), keys(k), steps(s) {}
};

int n, m, t;
string g[25];
bool vis[20][20][1024];
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

int bfs(int sx, int sy) {
    memset(vis, 0, sizeof(vis));
    queue<Node> q;
    vis[sx][sy][0] = true;
    q.push(Node(sx, sy, 0, 0));
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        if (cur.steps >= t) return -1;
        if (g[cur.x][cur.y] == '^') return cur.steps;
        for (int d = 0; d < 4; d++) {
            int keys = cur.keys;
            int nx = cur.x + dx[d], ny = cur.y + dy[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            char c = g[nx][ny];
            if (c == '*') continue;
            if (c >= 'A' && c <= 'J' && !(keys & (1 << (c - 'A')))) continue;
            if (c >= 'a' && c <= 'j') keys |= 1 << (c - 'a');
            if (vis[nx][ny][keys]) continue;
            vis[nx][ny][keys] = true;
            q.push(Node(nx, ny, keys, cur.steps + 1));
        }
    }
    return -1;
}

int main() {
    while (cin >> n >> m >> t) {
        int sx = 0, sy = 0;
        for (int i = 0; i < n; i++) {
            cin >> g[i];
            for (int j = 0; j < m; j++) {
                if (g[i][j] == '@') {
                    sx = i;
                    sy = j;
                }
            }
        }
        cout << bfs(sx, sy) << endl;
    }
    return 0;
}
