#include <bits/stdc++.h>
using namespace std;
int main() {
    bitset<20> b;
    unsigned long best = 0;
    int x;
    cin >> x;
    b = x;
    best = max(best, b.to_ulong());
    cout << best << "\n";
}
