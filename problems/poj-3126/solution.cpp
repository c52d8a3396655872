// 素数路径 / Prime Path
//
// 思路：这是“单词接龙”：状态是一个素数，每一步改一位数字。找邻居时不必和所有素数逐个比较，
// 只要在四个数位上把每个数字都试一遍，再查素数表。素数表只筛一次，各组数据共用。
// 复杂度：每组 O(素数个数 × 4 × 10)。四位素数共有 1061 个。
//
// Idea: This is a word ladder: a state is a prime, and a move changes one digit. Do not compare a
// prime with all the others to find its neighbours. Try each digit in each of its four places, and
// look the result up in a table of primes, which is made once for all the cases.
// Cost: O(primes x 4 x 10) for a case. There are 1,061 primes of four digits.

#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int SMALLEST = 1000, LARGEST = 9999;
const int NOT_REACHED = -1;

bool is_prime[LARGEST + 1];

// 埃氏筛：每个素数划掉它的倍数。
// The sieve of Eratosthenes: each prime crosses out its multiples.
void sieve() {
    for (int number = 2; number <= LARGEST; number++) is_prime[number] = true;
    for (int number = 2; number <= LARGEST; number++) {
        if (!is_prime[number]) continue;
        for (int multiple = number * number; multiple <= LARGEST; multiple += number) {
            is_prime[multiple] = false;
        }
    }
}

int fewest_changes(int start, int goal) {
    vector<int> changes(LARGEST + 1, NOT_REACHED);
    queue<int> q;
    changes[start] = 0;
    q.push(start);
    while (!q.empty()) {
        int now = q.front();
        q.pop();
        if (now == goal) return changes[now];
        for (int place = 1000; place >= 1; place /= 10) {
            int old_digit = now / place % 10;
            for (int digit = 0; digit <= 9; digit++) {
                int next = now - old_digit * place + digit * place;
                // 小于 1000 就说明首位是 0。
                // A number below 1000 would begin with 0.
                if (next < SMALLEST || !is_prime[next] || changes[next] != NOT_REACHED) continue;
                changes[next] = changes[now] + 1;
                q.push(next);
            }
        }
    }
    return NOT_REACHED;
}

int main() {
    sieve();
    int cases;
    cin >> cases;
    for (int i = 0; i < cases; i++) {
        int start, goal;
        cin >> start >> goal;
        int changes = fewest_changes(start, goal);
        if (changes == NOT_REACHED) {
            cout << "Impossible\n";
        } else {
            cout << changes << "\n";
        }
    }
    return 0;
}
