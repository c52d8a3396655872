// Mistake: takes a distance of 0 for "not seen", so the start is entered again.

#include <iostream>
#include <queue>
using namespace std;

const int LAST = 100000;
int dist[LAST + 1];

int main() {
    int n, k;
    cin >> n >> k;
    queue<int> q;
    q.push(n);
    while (!q.empty()) {
        int at = q.front();
        q.pop();
        int moves[3] = {at - 1, at + 1, 2 * at};
        for (int i = 0; i < 3; i++) {
            int to = moves[i];
            if (to < 0 || to > LAST || dist[to] != 0) continue;
            dist[to] = dist[at] + 1;
            q.push(to);
        }
    }
    cout << dist[k] << endl;
    return 0;
}
