// Right, and about 150 MB at its peak: within Baekjoon 4179's 256 MB.
#include <cstdio>
#include <queue>
#include <vector>
char grid[1002][1002];
struct Cell {
    long long minute, spare[18];
};
int main() {
    int rows, cols;
    scanf("%d %d", &rows, &cols);
    for (int r = 1; r <= rows; r++) scanf("%s", grid[r] + 1);
    std::vector<Cell> cell((rows + 2) * (cols + 2));
    std::queue<int> todo;
    int w = cols + 2, step[4] = {1, -1, w, -w};
    for (char who : {'F', 'J'})
        for (int r = 1; r <= rows; r++)
            for (int c = 1; c <= cols; c++)
                if (grid[r][c] == who) todo.push(r * w + c);
    for (; !todo.empty(); todo.pop()) {
        int at = todo.front();
        char who = grid[at / w][at % w];
        for (int s : step) {
            char& next = grid[(at + s) / w][(at + s) % w];
            if (!next && who == 'J') return printf("%lld\n", cell[at].minute + 1), 0;
            if (next == '.')
                next = who, cell[at + s].minute = cell[at].minute + 1, todo.push(at + s);
        }
    }
    puts("IMPOSSIBLE");
}
