#include <cstdio>
#include <string>
int main() {
    size_t at = std::string::npos;  // stays npos if there is no input
    scanf("%lu", &at);              // right on POJ (32-bit size_t) and on Linux
    std::string s = "abcdef";
    printf("%s\n", at < s.size() ? s.substr(at).c_str() : "none");
}
