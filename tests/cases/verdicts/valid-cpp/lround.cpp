#include <bits/stdc++.h>
using namespace std;
int main() {
    double d;
    cin >> d;
    cout << max(1L, lround(d)) << "\n";
}
