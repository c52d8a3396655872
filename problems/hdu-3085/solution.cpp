// 噩梦 II / Nightmare II
//
// 思路：M 和 G 各用一个队列、一张访问标记表。每一秒，M 的搜索扩展三层，G 的扩展一层。
// 两人都可以原地等待，所以只要一方走到对方标记过的安全格子，就能相遇。
// 鬼不用搜索：墙挡不住它们，第 s 秒时，与某个 Z 的曼哈顿距离不超过 2s 的格子都被占据。
// 复杂度：O(格子数)。每个格子在每个队列里最多入队一次。
//
// Idea: M and G each have a queue and marks of their own. In a second, M's search grows by three
// layers and G's by one. Either may wait on a cell, so they meet as soon as one steps on a safe
// cell that the other has marked. The ghosts need no search: nothing stops them, so after s seconds
// they hold every cell that is at most 2s steps from a Z.
// Cost: O(cells): a cell joins each queue at most once.

#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int MAX_SIDE = 799;
const char WALL = 'X';
const int GHOST_SPEED = 2;
const int M = 0, G = 1;
const int STEPS_PER_SECOND[2] = {3, 1};
const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};

struct Cell {
    int x, y;
};

int rows, cols;
string maze[MAX_SIDE];
vector<Cell> ghosts;
bool visited[2][MAX_SIDE][MAX_SIDE];

bool is_safe(int x, int y, int second) {
    for (size_t i = 0; i < ghosts.size(); i++) {
        if (abs(x - ghosts[i].x) + abs(y - ghosts[i].y) <= GHOST_SPEED * second) return false;
    }
    return true;
}

// 把一个人的搜索扩展一层。遇到对方就返回 true。
// Grows one person's search by a layer. It returns true if that meets the other.
bool take_step(queue<Cell>& q, int person, int second) {
    int other = person == M ? G : M;
    // 只取出现在已有的格子，新入队的属于下一层。
    // Take only the cells that wait now. Those that join belong to the next layer.
    for (size_t waiting = q.size(); waiting > 0; waiting--) {
        Cell now = q.front();
        q.pop();
        // 这个格子在队列里等待时，可能已经被鬼占据了。
        // The ghosts may have taken it while it waited in the queue.
        if (!is_safe(now.x, now.y, second)) continue;
        for (int i = 0; i < 4; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 0 || x >= rows || y < 0 || y >= cols) continue;
            if (maze[x][y] == WALL || visited[person][x][y] || !is_safe(x, y, second)) continue;
            if (visited[other][x][y]) return true;
            visited[person][x][y] = true;
            Cell next = {x, y};
            q.push(next);
        }
    }
    return false;
}

int second_of_meeting() {
    queue<Cell> q[2];
    ghosts.clear();
    for (int x = 0; x < rows; x++) {
        for (int y = 0; y < cols; y++) {
            Cell cell = {x, y};
            // 这里同时清掉了上一组数据的标记。
            // This also clears the marks of the case before.
            visited[M][x][y] = maze[x][y] == 'M';
            visited[G][x][y] = maze[x][y] == 'G';
            if (maze[x][y] == 'M') q[M].push(cell);
            if (maze[x][y] == 'G') q[G].push(cell);
            if (maze[x][y] == 'Z') ghosts.push_back(cell);
        }
    }
    for (int second = 1; !q[M].empty() || !q[G].empty(); second++) {
        for (int person = M; person <= G; person++) {
            for (int step = 0; step < STEPS_PER_SECOND[person]; step++) {
                if (take_step(q[person], person, second)) return second;
            }
        }
    }
    return -1;
}

int main() {
    // 输入很大。关掉与 scanf 的同步，cin 会快得多。
    // The input is large, and cin is much faster when it need not keep in step with scanf.
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> rows >> cols;
        for (int x = 0; x < rows; x++) cin >> maze[x];
        cout << second_of_meeting() << "\n";
    }
    return 0;
}
