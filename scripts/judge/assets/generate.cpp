// Prints one input for the arguments SEED SIZE JUDGE. SIZE runs from 1 to 100.
#include <iostream>
#include <random>
#include <string>
using namespace std;

mt19937_64 engine;

// From low to high, both included.
long long between(long long low, long long high) { return low + engine() % (high - low + 1); }

void print_input(int size) {
    // EDIT: print a legal input, and a small one when size is small.
    int count = between(1, size);
    cout << count << "\n";
    for (int i = 0; i < count; i++) cout << between(1, 10 * size) << "\n";
}

int main(int, char **argv) {
    string first = argv[1];
    if (first == "--list") {
        cout << "largest\n";  // The worst cases, which are asked for by these names.
    } else if (first == "largest") {
        print_input(1000);
    } else {
        engine.seed(stoll(first));
        print_input(stoi(argv[2]));
    }
}
