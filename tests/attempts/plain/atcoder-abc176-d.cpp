// Wizard in Maze: BFS with a deque, where walking is free and a warp costs 1.
#include <deque>
#include <iostream>
#include <string>
#include <utility>
using namespace std;

const int INF = 1000000000;
int h, w;
string maze[1005];
int cost[1005][1005];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

bool road(int x, int y) {
    return x >= 0 && x < h && y >= 0 && y < w && maze[x][y] == '.';
}

int main() {
    int sx, sy, gx, gy;
    cin >> h >> w >> sx >> sy >> gx >> gy;
    sx--;
    sy--;
    gx--;
    gy--;
    for (int i = 0; i < h; i++) {
        cin >> maze[i];
        for (int j = 0; j < w; j++) cost[i][j] = INF;
    }
    deque<pair<int, int> > q;
    cost[sx][sy] = 0;
    q.push_back(make_pair(sx, sy));
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop_front();
        if (x == gx && y == gy) {
            cout << cost[x][y] << endl;
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (road(nx, ny) && cost[x][y] < cost[nx][ny]) {
                cost[nx][ny] = cost[x][y];
                q.push_front(make_pair(nx, ny));
            }
        }
        for (int nx = x - 2; nx <= x + 2; nx++) {
            for (int ny = y - 2; ny <= y + 2; ny++) {
                if (road(nx, ny) && cost[x][y] + 1 < cost[nx][ny]) {
                    cost[nx][ny] = cost[x][y] + 1;
                    q.push_back(make_pair(nx, ny));
                }
            }
        }
    }
    cout << -1 << endl;
    return 0;
}
