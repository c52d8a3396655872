// Mistake: in every case it compares each prime with all the others, as strings.

#include <cstdio>
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

bool prime[10000];
int dist[10000];

string text(int number) {
    char digits[12];
    sprintf(digits, "%d", number);
    return digits;
}

bool one_apart(string a, string b) {
    int different = 0;
    for (int i = 0; i < 4; i++) different += a[i] != b[i];
    return different == 1;
}

int bfs(int from, int to) {
    memset(dist, -1, sizeof dist);
    queue<int> q;
    q.push(from);
    dist[from] = 0;
    while (!q.empty()) {
        int at = q.front();
        q.pop();
        if (at == to) return dist[at];
        for (int next = 1000; next < 10000; next++) {
            if (!prime[next] || !one_apart(text(at), text(next)) || dist[next] != -1) continue;
            dist[next] = dist[at] + 1;
            q.push(next);
        }
    }
    return -1;
}

int main() {
    for (int i = 2; i < 10000; i++) {
        prime[i] = true;
        for (int j = 2; j * j <= i; j++)
            if (i % j == 0) prime[i] = false;
    }
    int cases;
    cin >> cases;
    while (cases--) {
        int from, to;
        cin >> from >> to;
        int answer = bfs(from, to);
        if (answer < 0) cout << "Impossible" << endl;
        else cout << answer << endl;
    }
    return 0;
}
