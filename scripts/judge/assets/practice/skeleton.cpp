#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {

    return 0;
}
