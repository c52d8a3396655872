// Marks a cell when it leaves the queue.
#include <iostream>
#include <queue>
using namespace std;

struct Node {
    int x, y, steps;
};

int maze[105][105];
bool vis[105][105];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

int main() {
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) cin >> maze[i][j];
    }
    int sx, sy, gx, gy;
    cin >> sx >> sy >> gx >> gy;
    queue<Node> q;
    q.push({sx, sy, 0});
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        vis[cur.x][cur.y] = true;
        if (cur.x == gx && cur.y == gy) {
            cout << cur.steps << endl;
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nx = cur.x + dx[d], ny = cur.y + dy[d];
            if (nx < 1 || nx > n || ny < 1 || ny > n) continue;
            if (maze[nx][ny] == 1 || vis[nx][ny]) continue;
            q.push({nx, ny, cur.steps + 1});
        }
    }
    cout << -1 << endl;
    return 0;
}
