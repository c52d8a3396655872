// Labyrinth: BFS from A, then follow the recorded steps back from B.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
using namespace std;

string maze[1005];
bool vis[1005][1005];
int how[1005][1005];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};
char letter[5] = "UDLR";

int main() {
    int n, m;
    cin >> n >> m;
    int sx = 0, sy = 0, gx = 0, gy = 0;
    for (int i = 0; i < n; i++) {
        cin >> maze[i];
        for (int j = 0; j < m; j++) {
            if (maze[i][j] == 'A') {
                sx = i;
                sy = j;
            }
            if (maze[i][j] == 'B') {
                gx = i;
                gy = j;
            }
        }
    }
    queue<pair<int, int> > q;
    vis[sx][sy] = true;
    q.push(make_pair(sx, sy));
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (maze[nx][ny] == '#' || vis[nx][ny]) continue;
            vis[nx][ny] = true;
            how[nx][ny] = d;
            q.push(make_pair(nx, ny));
        }
    }
    if (!vis[gx][gy]) {
        cout << "NO" << endl;
        return 0;
    }
    string path;
    int x = gx, y = gy;
    while (x != sx || y != sy) {
        int d = how[x][y];
        path += letter[d];
        x -= dx[d];
        y -= dy[d];
    }
    reverse(path.begin(), path.end());
    cout << "YES" << endl << path.size() << endl << path << endl;
    return 0;
}
