// Holedox Moving: BFS over the snake, stored as its head and two bits for each other part.
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

struct Node {
    int x, y, shape, steps;
    Node(int a, int b, int c, int s) : x(a), y(b), shape(c), steps(s) {}
};

int n, m, len;
bool stone[21][21];
bool vis[21][21][1 << 14];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};
int opposite[4] = {1, 0, 3, 2};

bool covers(const Node &s, int cx, int cy) {
    int x = s.x, y = s.y;
    for (int i = 0; i < len - 1; i++) {
        int d = (s.shape >> (2 * i)) & 3;
        x += dx[d];
        y += dy[d];
        if (x == cx && y == cy) return true;
    }
    return false;
}

int bfs(Node start) {
    memset(vis, 0, sizeof(vis));
    int mask = (1 << (2 * (len - 1))) - 1;
    queue<Node> q;
    vis[start.x][start.y][start.shape] = true;
    q.push(start);
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        if (cur.x == 1 && cur.y == 1) return cur.steps;
        for (int d = 0; d < 4; d++) {
            int nx = cur.x + dx[d], ny = cur.y + dy[d];
            if (nx < 1 || nx > n || ny < 1 || ny > m) continue;
            if (stone[nx][ny] || covers(cur, nx, ny)) continue;
            int shape = ((cur.shape << 2) | opposite[d]) & mask;
            if (vis[nx][ny][shape]) continue;
            vis[nx][ny][shape] = true;
            q.push(Node(nx, ny, shape, cur.steps + 1));
        }
    }
    return -1;
}

int main() {
    int number = 0;
    while (cin >> n >> m >> len && n != 0) {
        int x[8], y[8];
        for (int i = 0; i < len; i++) cin >> x[i] >> y[i];
        int shape = 0;
        for (int i = 0; i < len - 1; i++) {
            for (int d = 0; d < 4; d++) {
                if (x[i] + dx[d] == x[i + 1] && y[i] + dy[d] == y[i + 1]) {
                    shape |= d << (2 * i);
                }
            }
        }
        memset(stone, 0, sizeof(stone));
        int k;
        cin >> k;
        while (k--) {
            int a, b;
            cin >> a >> b;
            stone[a][b] = true;
        }
        number++;
        cout << "Case " << number << ": " << bfs(Node(x[0], y[0], shape, 0)) << endl;
    }
    return 0;
}
