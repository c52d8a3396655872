// 蛇出洞 / Holedox Moving
//
// 思路：状态是整条蛇，20 × 20 的洞穴里约有一百万个。A* 先试最有希望的，也就是估价最小的：
// 估价 = 已走的步数 + 不考虑身体时蛇头到出口的距离。实际步数不会比估价少，
// 所以第一条到达出口的蛇就是最优的。在网格上，每走一步，蛇头离出口不是近 1 就是远 1，
// 估价不是不变就是加 2。和魔法师那道题一样，前一种放到队首，后一种放到队尾。
// 复杂度：最坏 O(格子数 × 3^蛇长)；身体很少挡路时，只需搜 O(格子数) 个状态。
//
// Idea: A state is the whole snake, and a 20 by 20 lair has a million. A* tries the promising ones
// first, in order of a total: the moves made, plus the head's distance to the exit if there were
// no body. No way out is shorter than its snake's total, so the first snake to get there is the
// best. On a grid, a move takes the head 1 closer or 1 farther, and so adds 0 or 2 to the total.
// As in the wizard's maze, the first kind goes on the queue's front and the second on its back.
// Cost: O(cells x 3^length) at worst, and O(cells) states if the body is seldom in the way.

#include <deque>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int MAX_SIDE = 20, MAX_LENGTH = 8;
const int SHAPES = 1 << (2 * (MAX_LENGTH - 1));
const int STONE = -2, UNREACHED = -1;
const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};

struct Cell {
    int x, y;
};

// body[0] 是蛇头。
// The head is body[0].
struct Snake {
    Cell body[MAX_LENGTH];
    int moves;
};

int rows, cols, length;
// 洞穴四周多围一圈石头，就不用判断越界了。
// The lair has a border of stones, so no move needs a range check.
int to_exit[MAX_SIDE + 2][MAX_SIDE + 2];

void find_distances() {
    queue<Cell> q;
    Cell start = {1, 1};
    to_exit[1][1] = 0;
    q.push(start);
    while (!q.empty()) {
        Cell now = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            Cell next = {now.x + dx[i], now.y + dy[i]};
            if (to_exit[next.x][next.y] != UNREACHED) continue;
            to_exit[next.x][next.y] = to_exit[now.x][now.y] + 1;
            q.push(next);
        }
    }
}

// 给蛇编号：蛇头的位置，再加上其余每一节在前一节的哪个方向，每节占一个四进制位。
// A snake's number holds the head's cell, and a digit in base 4 for the direction of each part.
int number_of(const Snake& snake) {
    int shape = 0;
    for (int part = 1; part < length; part++) {
        Cell from = snake.body[part - 1], to = snake.body[part];
        for (int i = 0; i < 4; i++) {
            if (from.x + dx[i] == to.x && from.y + dy[i] == to.y) shape = 4 * shape + i;
        }
    }
    Cell head = snake.body[0];
    return ((head.x - 1) * cols + (head.y - 1)) * SHAPES + shape;
}

bool covers(const Snake& snake, Cell cell) {
    for (int part = 0; part < length; part++) {
        if (snake.body[part].x == cell.x && snake.body[part].y == cell.y) return true;
    }
    return false;
}

int fewest_moves(const Snake& start) {
    vector<bool> visited(rows * cols * SHAPES, false);
    deque<Snake> q;
    q.push_back(start);
    while (!q.empty()) {
        Snake now = q.front();
        q.pop_front();
        Cell head = now.body[0];
        if (to_exit[head.x][head.y] == 0) return now.moves;
        // 出队时才标记：一条蛇在队尾排队时，还可能有更短的走法到达同一个状态。
        // A snake is marked only as it leaves: while it waits, a shorter way may yet reach it.
        int number = number_of(now);
        if (visited[number]) continue;
        visited[number] = true;
        for (int i = 0; i < 4; i++) {
            Cell next = {head.x + dx[i], head.y + dy[i]};
            if (to_exit[next.x][next.y] < 0 || covers(now, next)) continue;
            Snake moved = now;
            for (int part = 1; part < length; part++) moved.body[part] = now.body[part - 1];
            moved.body[0] = next;
            moved.moves++;
            if (to_exit[next.x][next.y] < to_exit[head.x][head.y]) {
                q.push_front(moved);
            } else {
                q.push_back(moved);
            }
        }
    }
    return -1;
}

int main() {
    for (int case_number = 1; cin >> rows >> cols >> length && rows != 0; case_number++) {
        for (int x = 0; x <= rows + 1; x++) {
            for (int y = 0; y <= cols + 1; y++) {
                bool is_inside = x >= 1 && x <= rows && y >= 1 && y <= cols;
                to_exit[x][y] = is_inside ? UNREACHED : STONE;
            }
        }
        Snake snake = {};
        for (int part = 0; part < length; part++) cin >> snake.body[part].x >> snake.body[part].y;
        int stones;
        cin >> stones;
        for (int i = 0; i < stones; i++) {
            int x, y;
            cin >> x >> y;
            to_exit[x][y] = STONE;
        }
        find_distances();
        cout << "Case " << case_number << ": " << fewest_moves(snake) << "\n";
    }
    return 0;
}
