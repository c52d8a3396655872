// 八数码 / Eight
//
// 思路：状态是整个局面。每一步都可以倒着走，所以从目标局面搜一次，就能回答所有局面：
// 每个搜到的局面记下往回走的那一步，搜不到的局面无解。用康托展开给局面编号，作为数组的下标。
// 复杂度：9! / 2 = 181440 个状态，只搜一次。
// 格式：POJ 和 HDU。UVa 要先读入局面个数，并在相邻两个答案之间输出空行。
//
// Idea: A state is a whole board. Every slide can be undone, so one search from the goal serves
// all the boards: each one that it reaches keeps the move that leads back. A board that it never
// reaches cannot be solved. A board's rank among all the permutations is its index in the arrays.
// Cost: 9! / 2 = 181,440 states, once.
// Format: POJ's and HDU's. UVa has a count first, and wants a blank line between answers.

#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;

const int PERMUTATIONS = 362880;

// 方向 i 的反方向是 3 - i。
// The opposite of direction i is direction 3 - i.
const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};
const char LETTERS[4] = {'u', 'l', 'r', 'd'};

// 九个位置逐行排列，gap 是 x 的下标。
// The nine places are stored row by row, and gap is the index of the x.
struct Board {
    char tiles[9];
    int gap;
};

const Board GOAL = {{'1', '2', '3', '4', '5', '6', '7', '8', 'x'}, 8};

bool visited[PERMUTATIONS];
int way_back[PERMUTATIONS];

// 康托展开：字典序比这个排列小的排列有多少个。目标局面最小，编号是 0。
// This counts the permutations that come earlier in dictionary order. The goal's rank is 0.
int rank_of(const Board& board) {
    int earlier = 0;
    for (int i = 0; i < 9; i++) {
        int smaller = 0;
        for (int j = i + 1; j < 9; j++) {
            if (board.tiles[j] < board.tiles[i]) smaller++;
        }
        earlier = earlier * (9 - i) + smaller;
    }
    return earlier;
}

// 把空格朝这个方向移动一步。如果会出界，就不动，并返回 false。
// This moves the gap one step. It returns false instead if the gap would leave the frame.
bool slide(Board& board, int direction) {
    int x = board.gap / 3 + dx[direction], y = board.gap % 3 + dy[direction];
    if (x < 0 || x >= 3 || y < 0 || y >= 3) return false;
    swap(board.tiles[board.gap], board.tiles[3 * x + y]);
    board.gap = 3 * x + y;
    return true;
}

void search_from_goal() {
    queue<Board> q;
    visited[rank_of(GOAL)] = true;
    q.push(GOAL);
    while (!q.empty()) {
        Board now = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            Board next = now;
            if (!slide(next, i)) continue;
            int id = rank_of(next);
            if (visited[id]) continue;
            visited[id] = true;
            way_back[id] = 3 - i;
            q.push(next);
        }
    }
}

bool read_board(Board& board) {
    for (int i = 0; i < 9; i++) {
        if (!(cin >> board.tiles[i])) return false;
        if (board.tiles[i] == 'x') board.gap = i;
    }
    return true;
}

int main() {
    search_from_goal();
    Board board = GOAL;
    while (read_board(board)) {
        if (!visited[rank_of(board)]) {
            cout << "unsolvable\n";
            continue;
        }
        while (rank_of(board) != 0) {
            int direction = way_back[rank_of(board)];
            cout << LETTERS[direction];
            slide(board, direction);
        }
        cout << "\n";
    }
    return 0;
}
