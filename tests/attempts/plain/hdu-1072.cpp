// Nightmare: BFS over a cell together with the timer.
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

struct Node {
    int x, y, timer, steps;
    Node(int a, int b, int t, int s) : x(a), y(b), timer(t), steps(s) {}
};

int n, m;
int maze[10][10], best[10][10];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

int bfs(int sx, int sy) {
    memset(best, 0, sizeof(best));
    queue<Node> q;
    best[sx][sy] = 6;
    q.push(Node(sx, sy, 6, 0));
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = cur.x + dx[d], ny = cur.y + dy[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (maze[nx][ny] == 0) continue;
            int timer = cur.timer - 1;
            if (timer == 0) continue;
            if (maze[nx][ny] == 3) return cur.steps + 1;
            if (maze[nx][ny] == 4) timer = 6;
            if (timer <= best[nx][ny]) continue;
            best[nx][ny] = timer;
            q.push(Node(nx, ny, timer, cur.steps + 1));
        }
    }
    return -1;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> m;
        int sx = 0, sy = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                cin >> maze[i][j];
                if (maze[i][j] == 2) {
                    sx = i;
                    sy = j;
                }
            }
        }
        cout << bfs(sx, sy) << endl;
    }
    return 0;
}
