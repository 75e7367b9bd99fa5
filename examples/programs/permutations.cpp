// Prints every order of some letters, by backtracking.
#include <iostream>
#include <string>
#include <utility>

void permute(std::string &letters, std::size_t fixed)
{
    if (fixed == letters.size()) {
        std::cout << letters << '\n';
        return;
    }
    for (std::size_t i = fixed; i < letters.size(); i++) {
        std::swap(letters[fixed], letters[i]);
        permute(letters, fixed + 1);
        std::swap(letters[fixed], letters[i]);
    }
}

int main(int argc, char **argv)
{
    std::string letters = argc > 1 ? argv[1] : "abc";
    permute(letters, 0);
}
