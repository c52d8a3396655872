// Maze Path: search from the top left, then follow the parents back from the goal.
#include <deque>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int maze[5][5];
bool vis[5][5];
pair<int, int> parent[5][5];
int dx[4] = {1, 0, 0, -1};
int dy[4] = {0, 1, -1, 0};

int main() {
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) cin >> maze[i][j];
    }
    deque<pair<int, int> > q;
    vis[0][0] = true;
    q.push_back(make_pair(0, 0));
    while (!q.empty()) {
        pair<int, int> cur = q.front();
        q.pop_front();
        for (int d = 0; d < 4; d++) {
            int nx = cur.first + dx[d], ny = cur.second + dy[d];
            if (nx < 0 || nx > 4 || ny < 0 || ny > 4) continue;
            if (maze[nx][ny] == 1 || vis[nx][ny]) continue;
            vis[nx][ny] = true;
            parent[nx][ny] = cur;
            q.push_back(make_pair(nx, ny));
        }
    }
    vector<pair<int, int> > path;
    pair<int, int> p(4, 4);
    path.push_back(p);
    while (p.first != 0 || p.second != 0) {
        p = parent[p.first][p.second];
        path.push_back(p);
    }
    for (int i = (int)path.size() - 1; i >= 0; i--) {
        cout << "(" << path[i].first << ", " << path[i].second << ")" << endl;
    }
    return 0;
}
