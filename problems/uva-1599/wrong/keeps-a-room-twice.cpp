// Mistake: keeps a room once for each door into it, so the list doubles on every tie.

#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Door {
    int to, colour;
};

const int INF = 2000000000;
vector<Door> doors[100001];

int main() {
    int n, m;
    while (cin >> n >> m) {
        for (int i = 1; i <= n; i++) doors[i].clear();
        while (m--) {
            int a, b, colour;
            cin >> a >> b >> colour;
            doors[a].push_back({b, colour});
            doors[b].push_back({a, colour});
        }
        vector<int> dist(n + 1, -1);
        queue<int> q;
        q.push(n);
        dist[n] = 0;
        while (!q.empty()) {
            int room = q.front();
            q.pop();
            for (Door door : doors[room])
                if (dist[door.to] < 0) {
                    dist[door.to] = dist[room] + 1;
                    q.push(door.to);
                }
        }
        cout << dist[1] << "\n";
        vector<int> rooms = {1};
        for (int left = dist[1] - 1; left >= 0; left--) {
            int least = INF;
            for (int room : rooms)
                for (Door door : doors[room])
                    if (dist[door.to] == left) least = min(least, door.colour);
            vector<int> next;
            for (int room : rooms)
                for (Door door : doors[room])
                    if (dist[door.to] == left && door.colour == least) next.push_back(door.to);
            rooms = next;
            cout << least << (left ? " " : "\n");
        }
    }
}
