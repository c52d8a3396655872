#include <bits/stdc++.h>
struct S {
    std::function<int(int)> select;
};
int main() {
    S s;
    s.select = [](int x) { return x; };
    int n;
    std::cin >> n;
    std::cout << s.select(n) << "\n";
}
