// Mistake: warps at most 2 steps away, but a warp reaches the whole 5 x 5 square.

#include <cstdlib>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int INF = 1000000000;

int main() {
    int h, w, sx, sy, ex, ey;
    cin >> h >> w >> sx >> sy >> ex >> ey;
    vector<string> g(h);
    for (string& row : g) cin >> row;
    vector<vector<int>> warps(h, vector<int>(w, INF));
    deque<pair<int, int>> q = {{sx - 1, sy - 1}};
    warps[sx - 1][sy - 1] = 0;
    while (!q.empty()) {
        auto [row, col] = q.front();
        q.pop_front();
        for (int dx = -2; dx <= 2; dx++)
            for (int dy = -2; dy <= 2; dy++) {
                int x = row + dx, y = col + dy;
                if (x < 0 || x >= h || y < 0 || y >= w || g[x][y] == '#') continue;
                if (abs(dx) + abs(dy) > 2) continue;
                int cost = abs(dx) + abs(dy) > 1;
                if (warps[row][col] + cost >= warps[x][y]) continue;
                warps[x][y] = warps[row][col] + cost;
                if (cost == 0)
                    q.push_front({x, y});
                else
                    q.push_back({x, y});
            }
    }
    int answer = warps[ex - 1][ey - 1];
    cout << (answer == INF ? -1 : answer) << endl;
}
