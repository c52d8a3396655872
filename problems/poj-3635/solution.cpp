// 加满油箱？ / Full Tank?
//
// 思路：状态是（城市，油量）。一种转移是买 1 单位油，花费是当地的油价；另一种是开过一条路，不花钱。
// 每步的代价不同，最早入队的不一定最便宜，所以用堆代替队列，这就是 Dijkstra 算法。
// 状态还在堆里时，可能出现更便宜的走法，所以它的花费要到出队时才确定。
// 复杂度：每次询问有 O(容量 × (城市数 + 道路数)) 次转移，每次至多入队一个状态，入队是对数时间。
//
// Idea: A state is a city and the fuel in the tank. One move buys a single unit, for the city's
// price. Another drives along a road, for no money. The costs differ, so the oldest state is no
// longer the cheapest: put a heap in place of the queue. This is Dijkstra's method. While a state
// waits, a cheaper way to it may turn up, so its cost is final only when it leaves the heap.
// Cost: A query has O(tank x (cities + roads)) moves, and each may push one state on the heap, in
// logarithmic time.

#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int MAX_CITIES = 1000, MAX_TANK = 100;
// 比任何花费都大。
// This is more than any trip costs.
const int NOT_REACHED = 1000000000;

struct Road {
    int to, length;
};

struct State {
    int city, fuel, spent;
};

// priority_queue 先取出最大的，所以把花钱多的算作“小”。
// A priority_queue gives the largest first, so the dearer state counts as the smaller.
bool operator<(const State& a, const State& b) {
    return a.spent > b.spent;
}

int cities;
int price[MAX_CITIES];
vector<Road> roads[MAX_CITIES];
// 到每个（城市，油量）目前最少的花费。
// The least money so far for each city and each amount of fuel.
int least[MAX_CITIES][MAX_TANK + 1];

void push_if_cheaper(priority_queue<State>& heap, int city, int fuel, int spent) {
    if (spent >= least[city][fuel]) return;
    least[city][fuel] = spent;
    State next = {city, fuel, spent};
    heap.push(next);
}

int least_money(int tank, int start, int goal) {
    for (int city = 0; city < cities; city++) {
        for (int fuel = 0; fuel <= tank; fuel++) least[city][fuel] = NOT_REACHED;
    }
    priority_queue<State> heap;
    push_if_cheaper(heap, start, 0, 0);
    while (!heap.empty()) {
        State now = heap.top();
        heap.pop();
        // 这个状态已经以更少的花费出过队了。
        // A cheaper way to this state has left the heap already.
        if (now.spent > least[now.city][now.fuel]) continue;
        if (now.city == goal) return now.spent;
        if (now.fuel < tank) {
            push_if_cheaper(heap, now.city, now.fuel + 1, now.spent + price[now.city]);
        }
        for (size_t i = 0; i < roads[now.city].size(); i++) {
            Road road = roads[now.city][i];
            if (road.length > now.fuel) continue;
            push_if_cheaper(heap, road.to, now.fuel - road.length, now.spent);
        }
    }
    return NOT_REACHED;
}

int main() {
    int road_count, queries;
    cin >> cities >> road_count;
    for (int city = 0; city < cities; city++) cin >> price[city];
    for (int i = 0; i < road_count; i++) {
        int a, b, length;
        cin >> a >> b >> length;
        Road there = {b, length}, back = {a, length};
        roads[a].push_back(there);
        roads[b].push_back(back);
    }
    cin >> queries;
    for (int i = 0; i < queries; i++) {
        int tank, start, goal;
        cin >> tank >> start >> goal;
        int money = least_money(tank, start, goal);
        if (money == NOT_REACHED) {
            cout << "impossible\n";
        } else {
            cout << money << "\n";
        }
    }
    return 0;
}
