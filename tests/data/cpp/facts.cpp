// Values of many types, and what frames record besides their arguments.
#include <array>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

enum class Colour { red, green };

struct Point {
    int x;
    double y;
};

class Named : public Point {
    string name = "på";
    Colour colour = Colour::green;

  public:
    Named() : Point{1, 2.5} {}
};

struct Node {
    int key;
    unique_ptr<Node> next;
};

template <class T> void show(const T &value, int n) {
    if (n > 0) show(value, n - 1);
}

void sort(vector<int> &a, int lo, int hi) {
    if (lo < hi) {
        int mid = (lo + hi) / 2;
        sort(a, lo, mid);
        sort(a, mid + 1, hi);
        for (int i = mid + 1; i <= hi; i++)
            for (int j = i; j > lo && a[j - 1] > a[j]; j--) swap(a[j - 1], a[j]);
    }
}

class Queens {
    int size = 4, found = 0;
    vector<int> columns;

    bool is_safe(int column) const {
        for (int row = 0, next = columns.size(); row < next; row++)
            if (columns[row] == column || abs(columns[row] - column) == next - row) return false;
        return true;
    }

  public:
    void place(int row) {
        if (row == size) {
            found++;
            return;
        }
        for (int column = 0; column < size; column++) {
            if (!is_safe(column)) continue;
            columns.push_back(column);
            place(row + 1);
            columns.pop_back();
        }
    }
};

#define ONE 1
int factorial(int n) {
    if (n <= ONE) return 1;
    return n * factorial(n - 1);
}

int gcd_of(int a, int b) { return b == 0 ? a : gcd_of(b, a % b); }

struct Cell {
    Cell *next;
    int length() const {
        if (!next) return 1;
        return 1 + next->length();
    }
};

string reversed(string text) {
    if (text.size() < 2) return text;
    char last = text.back();
    text.pop_back();
    string rest = reversed(text);
    return last + rest;
}

map<char, vector<pair<char, int>>> roads{{'a', {{'b', 3}, {'c', 4}}}, {'b', {{'c', 5}}}};
void travel(char town, set<char> &seen) {
    seen.insert(town);
    for (auto [to, miles] : roads[town]) travel(to, seen);
}

void shared_line() {
    function<int(int)> up = [&](int n) {
        return n > 1 ? n : 1 + up(n + ONE); }; up(ONE);
}

int main() {
    show(-5L, 0);
    show('x', 0);
    show(string("two words"), 0);
    show(vector<vector<int>>{{1, 2}, {}}, 0);
    show(vector<string>{"a", "b"}, 0);
    show(vector<bool>{true, false}, 0);
    show(array<double, 2>{0.1, 2}, 0);
    show(list<int>{3, 1}, 0);
    show(deque<int>{4, 1}, 0);
    show(stack<int>({5, 9}), 0);
    show(set<int>{2, 1}, 0);
    show(map<string, vector<int>>{{"k", {1}}}, 0);
    show(pair(1, string("one")), 0);
    show(tuple(1, 'c', false), 0);
    show(optional<int>(6), 0);
    show(Named(), 0);
    show(Node{1, make_unique<Node>(Node{2, nullptr})}, 0);
    show(make_shared<Point>(Point{3, 4}), 0);

    vector<int> a{38, 27, 43, 3};
    sort(a, 0, 3);
    Queens().place(0);
    factorial(13);
    gcd_of(21, 13);
    Cell last{nullptr}, first{&last};
    first.length();
    reversed("abc");
    set<char> seen;
    travel('a', seen);
    shared_line();
}
