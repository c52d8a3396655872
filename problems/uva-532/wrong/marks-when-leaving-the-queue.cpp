// Mistake: marks a cell when it leaves the queue, so a cell joins it once for every shortest way.

#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

struct Node {
    int z, x, y, minutes;
};

const int dz[6] = {1, -1, 0, 0, 0, 0}, dx[6] = {0, 0, 1, -1, 0, 0}, dy[6] = {0, 0, 0, 0, 1, -1};
int L, R, C;
char g[35][35][35];
bool seen[35][35][35];

int bfs(Node start) {
    memset(seen, 0, sizeof seen);
    queue<Node> q;
    q.push(start);
    while (!q.empty()) {
        Node now = q.front();
        q.pop();
        seen[now.z][now.x][now.y] = true;
        if (g[now.z][now.x][now.y] == 'E') return now.minutes;
        for (int k = 0; k < 6; k++) {
            int z = now.z + dz[k], x = now.x + dx[k], y = now.y + dy[k];
            if (z < 0 || z >= L || x < 0 || x >= R || y < 0 || y >= C) continue;
            if (g[z][x][y] == '#' || seen[z][x][y]) continue;
            q.push({z, x, y, now.minutes + 1});
        }
    }
    return -1;
}

int main() {
    while (cin >> L >> R >> C && L) {
        Node start = {};
        for (int z = 0; z < L; z++)
            for (int x = 0; x < R; x++)
                for (int y = 0; y < C; y++) {
                    cin >> g[z][x][y];
                    if (g[z][x][y] == 'S') start = {z, x, y, 0};
                }
        int minutes = bfs(start);
        if (minutes < 0)
            cout << "Trapped!\n";
        else
            cout << "Escaped in " << minutes << " minute(s).\n";
    }
}
