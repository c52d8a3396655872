// 迷宫里的魔法师 / Wizard in Maze
//
// 思路：0-1 BFS。队列的前一段代价相同，后一段的代价多 1。走路不花代价，放到队首；传送放到队尾，
// 这个顺序就不会乱。所以格子出队时，已经没有更便宜的格子，它的代价就确定了。
// 但它在队尾排队时，仍可能绕远路走到它，而且代价少 1。因此每个格子不记“是否访问过”，
// 而记最小代价，代价变小就再次入队。它第二次出队时，不会再更新任何格子。
// 复杂度：每个格子的代价最多变小一次，所以是 O(格子数 × 25)。
//
// Idea: A 0-1 search. The queue holds cells of some cost, and behind them cells that cost 1 more.
// A free step goes on its front and a warp on its back, which keeps that order. So when a cell
// leaves the queue, nothing cheaper is left, and its cost is final. But while it waits at the back,
// a longer walk may still reach it for 1 less. So a cell keeps its best cost in place of a visited
// mark, and joins again if that drops. When it leaves for the second time, it improves nothing.
// Cost: O(cells x 25), as a cell's cost can drop only once.

#include <deque>
#include <iostream>
using namespace std;

const int MAX_SIDE = 1000;
const int INF = 1000000000;
const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};

struct Cell {
    int x, y;
};

int rows, cols;
char maze[MAX_SIDE + 1][MAX_SIDE + 1];
int cost[MAX_SIDE + 1][MAX_SIDE + 1];

bool is_road(int x, int y) {
    return x >= 1 && x <= rows && y >= 1 && y <= cols && maze[x][y] == '.';
}

int fewest_warps(Cell start, Cell goal) {
    deque<Cell> q;
    cost[start.x][start.y] = 0;
    q.push_back(start);
    while (!q.empty()) {
        Cell now = q.front();
        q.pop_front();
        int warps = cost[now.x][now.y];
        if (now.x == goal.x && now.y == goal.y) return warps;
        // 走路：代价不变，放到队首。
        // A walk is free, so it goes on the front.
        for (int i = 0; i < 4; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (!is_road(x, y) || cost[x][y] <= warps) continue;
            cost[x][y] = warps;
            Cell next = {x, y};
            q.push_front(next);
        }
        // 传送：代价加 1，放到队尾。
        // A warp costs 1, so it goes on the back.
        for (int x = now.x - 2; x <= now.x + 2; x++) {
            for (int y = now.y - 2; y <= now.y + 2; y++) {
                if (!is_road(x, y) || cost[x][y] <= warps + 1) continue;
                cost[x][y] = warps + 1;
                Cell next = {x, y};
                q.push_back(next);
            }
        }
    }
    return -1;
}

int main() {
    Cell start, goal;
    cin >> rows >> cols >> start.x >> start.y >> goal.x >> goal.y;
    for (int x = 1; x <= rows; x++) {
        for (int y = 1; y <= cols; y++) {
            cin >> maze[x][y];
            cost[x][y] = INF;
        }
    }
    cout << fewest_warps(start, goal) << "\n";
    return 0;
}
