// 倒水 / Pots
//
// 思路：队列里放的不一定是位置。这里的“状态”是两个壶里的水量，一次操作就是一步。
// 每次操作之后，总有一个壶是满的或空的，所以真正能到达的状态很少。
// 因此用 map 代替数组来记父结点；在 map 里的状态就是访问过的。
// 复杂度：O(A + B) 个状态，每个查几次 map。
//
// Idea: What the queue holds need not be a place. Here a state is the water in both pots, and a
// move is an operation. After any operation one pot is full or empty, so few of all the pairs are
// ever reached. So a map takes the place of arrays, for the parents and the visited marks.
// Cost: O(A + B) states, with a few lookups for each.

#include <algorithm>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// first 是 1 号壶里的水量，second 是 2 号壶里的。
// The litres in pot 1 are first, and those in pot 2 are second.
typedef pair<int, int> Water;

const Water EMPTY(0, 0);
const string NAMES[6] = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};

map<Water, Water> parent;
map<Water, string> came_by;

void print_operations(Water goal) {
    vector<string> names;
    for (Water now = goal; now != EMPTY; now = parent[now]) names.push_back(came_by[now]);
    reverse(names.begin(), names.end());
    cout << names.size() << "\n";
    for (size_t i = 0; i < names.size(); i++) cout << names[i] << "\n";
}

int main() {
    int size_a, size_b, wanted;
    cin >> size_a >> size_b >> wanted;

    queue<Water> q;
    parent[EMPTY] = EMPTY;
    q.push(EMPTY);
    while (!q.empty()) {
        Water now = q.front();
        q.pop();
        int a = now.first, b = now.second;
        if (a == wanted || b == wanted) {
            print_operations(now);
            return 0;
        }
        // 倒水时，一个壶倒空或另一个壶倒满就停。六种结果的顺序和 NAMES 一致。
        // Pouring stops when one pot is empty or the other is full. The order is that of NAMES.
        int into_b = min(a, size_b - b), into_a = min(b, size_a - a);
        Water results[6] = {
            Water(size_a, b),
            Water(a, size_b),
            Water(0, b),
            Water(a, 0),
            Water(a - into_b, b + into_b),
            Water(a + into_a, b - into_a),
        };
        for (int i = 0; i < 6; i++) {
            Water next = results[i];
            if (parent.count(next) > 0) continue;
            parent[next] = now;
            came_by[next] = NAMES[i];
            q.push(next);
        }
    }
    cout << "impossible\n";
    return 0;
}
