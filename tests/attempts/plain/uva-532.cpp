// Dungeon Master: BFS in three dimensions.
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Node {
    int z, x, y, steps;
};

int l, r, c;
string g[35][35];
bool vis[35][35][35];
int dz[6] = {0, 0, 0, 0, 1, -1};
int dx[6] = {-1, 1, 0, 0, 0, 0};
int dy[6] = {0, 0, -1, 1, 0, 0};

int bfs(Node start) {
    queue<Node> q;
    memset(vis, 0, sizeof(vis));
    vis[start.z][start.x][start.y] = true;
    q.push(start);
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        if (g[cur.z][cur.x][cur.y] == 'E') return cur.steps;
        for (int d = 0; d < 6; d++) {
            int z = cur.z + dz[d], x = cur.x + dx[d], y = cur.y + dy[d];
            if (z < 0 || z >= l || x < 0 || x >= r || y < 0 || y >= c) continue;
            if (g[z][x][y] == '#' || vis[z][x][y]) continue;
            vis[z][x][y] = true;
            q.push({z, x, y, cur.steps + 1});
        }
    }
    return -1;
}

int main() {
    while (cin >> l >> r >> c && l != 0) {
        Node start = {0, 0, 0, 0};
        for (int z = 0; z < l; z++) {
            for (int x = 0; x < r; x++) {
                cin >> g[z][x];
                for (int y = 0; y < c; y++) {
                    if (g[z][x][y] == 'S') start = {z, x, y, 0};
                }
            }
        }
        int answer = bfs(start);
        if (answer == -1) {
            cout << "Trapped!" << endl;
        } else {
            cout << "Escaped in " << answer << " minute(s)." << endl;
        }
    }
    return 0;
}
