// Mistake: the letters say where the tile moves, but they must say where the x moves.

#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
const string LETTERS = "uldr", GOAL = "12345678x";
bool seen[362880];
int parent[362880];
char letter[362880];

// The board's place among all orders of the nine characters.
int number(const string& board) {
    int result = 0;
    for (int i = 0; i < 9; i++) {
        result *= 9 - i;
        for (int j = i + 1; j < 9; j++) result += board[j] < board[i];
    }
    return result;
}

int main() {
    string start(9, ' ');
    for (int i = 0; i < 9; i++) cin >> start[i];
    queue<string> q;
    q.push(start);
    seen[number(start)] = true;
    while (!q.empty() && q.front() != GOAL) {
        string board = q.front();
        q.pop();
        int from = number(board), gap = board.find('x');
        for (int k = 0; k < 4; k++) {
            int x = gap / 3 + dx[k], y = gap % 3 + dy[k];
            if (x < 0 || x > 2 || y < 0 || y > 2) continue;
            string after = board;
            swap(after[gap], after[3 * x + y]);
            int to = number(after);
            if (seen[to]) continue;
            seen[to] = true;
            parent[to] = from;
            letter[to] = LETTERS[k];
            q.push(after);
        }
    }
    if (q.empty()) {
        cout << "unsolvable" << endl;
        return 0;
    }
    string moves;
    for (int at = number(GOAL); at != number(start); at = parent[at]) moves += letter[at];
    reverse(moves.begin(), moves.end());
    cout << moves << endl;
    return 0;
}
