// Maze Rescue: BFS from the start, then print the goal's distance.
#include <iostream>
#include <queue>
#include <utility>
using namespace std;

int maze[55][55], dist[55][55];
bool vis[55][55];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) cin >> maze[i][j];
    }
    int sx, sy, gx, gy;
    cin >> sx >> sy >> gx >> gy;
    queue<pair<int, int> > q;
    vis[sx][sy] = true;
    q.push(make_pair(sx, sy));
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 1 || nx > n || ny < 1 || ny > m) continue;
            if (maze[nx][ny] == 1 || vis[nx][ny]) continue;
            vis[nx][ny] = true;
            dist[nx][ny] = dist[x][y] + 1;
            q.push(make_pair(nx, ny));
        }
    }
    if (vis[gx][gy]) {
        cout << dist[gx][gy] << endl;
    } else {
        cout << -1 << endl;
    }
    return 0;
}
