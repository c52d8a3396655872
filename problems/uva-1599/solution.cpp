// 理想路径 / Ideal Path
//
// 思路：搜两次。第一次从房间 n 出发，求出每个房间的距离；一条边在最短路上，当且仅当它让距离减 1。
// 第二次从房间 1 出发，一层一层地走，每层只走其中颜色最小的边。
// 几条边并列最小时，要到后面才分得出好坏，所以它们通向的房间都要放进下一层。
// 复杂度：O(房间数 + 边数)。
//
// Idea: Two searches. The first runs from room n and gives each room its distance, so a door is
// on a shortest path exactly when it leads one closer. The second walks from room 1 a layer at a
// time, and takes only those doors of the layer that have the least colour. When several tie, the
// better one only shows later, so the next layer has the rooms behind all of them.
// Cost: O(rooms + passages).

#include <algorithm>
#include <climits>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int MAX_ROOMS = 100000;
const int UNREACHED = -1;

// 一条通道在两端的房间里各有一扇门。
// A passage has a door in each of its two rooms.
struct Door {
    int to, colour;
};

vector<Door> doors[MAX_ROOMS + 1];
int dist[MAX_ROOMS + 1];
bool visited[MAX_ROOMS + 1];

void find_distances(int goal) {
    queue<int> q;
    dist[goal] = 0;
    q.push(goal);
    while (!q.empty()) {
        int room = q.front();
        q.pop();
        for (size_t i = 0; i < doors[room].size(); i++) {
            int next = doors[room][i].to;
            if (dist[next] != UNREACHED) continue;
            dist[next] = dist[room] + 1;
            q.push(next);
        }
    }
}

vector<int> least_colours() {
    vector<int> colours;
    queue<int> q;
    q.push(1);
    for (int step = 0; step < dist[1]; step++) {
        vector<Door> leading_closer;
        int least = INT_MAX;
        while (!q.empty()) {
            int room = q.front();
            q.pop();
            for (size_t i = 0; i < doors[room].size(); i++) {
                Door door = doors[room][i];
                if (dist[door.to] != dist[room] - 1) continue;
                leading_closer.push_back(door);
                least = min(least, door.colour);
            }
        }
        colours.push_back(least);
        for (size_t i = 0; i < leading_closer.size(); i++) {
            // 几扇门可能通向同一个房间，它只能入队一次。
            // Several doors may lead to one room, which must join the next layer only once.
            Door door = leading_closer[i];
            if (door.colour != least || visited[door.to]) continue;
            visited[door.to] = true;
            q.push(door.to);
        }
    }
    return colours;
}

int main() {
    // 输入很大。关掉与 scanf 的同步，cin 会快得多。
    // The input is large, and cin is much faster when it need not keep in step with scanf.
    ios::sync_with_stdio(false);
    int rooms, passages;
    while (cin >> rooms >> passages) {
        for (int room = 1; room <= rooms; room++) {
            doors[room].clear();
            dist[room] = UNREACHED;
            visited[room] = false;
        }
        for (int i = 0; i < passages; i++) {
            int a, b, colour;
            cin >> a >> b >> colour;
            Door to_a = {a, colour}, to_b = {b, colour};
            doors[a].push_back(to_b);
            doors[b].push_back(to_a);
        }
        find_distances(rooms);
        vector<int> colours = least_colours();
        cout << colours.size() << "\n";
        for (size_t i = 0; i < colours.size(); i++) {
            cout << colours[i] << (i + 1 < colours.size() ? " " : "\n");
        }
    }
    return 0;
}
