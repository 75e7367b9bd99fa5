// Many ways to write a recursion. All that it prints is printed inside `run`, a line at a time.
#include <algorithm>
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

// Tells of every copy, move and destruction.
struct Loud {
    int id;
    explicit Loud(int n) : id(n) { cout << "make " << id << "\n"; }
    Loud(const Loud &other) : id(other.id) { cout << "copy " << id << "\n"; }
    Loud(Loud &&other) : id(other.id) { cout << "move " << id << "\n"; }
    ~Loud() { cout << "drop " << id << "\n"; }
};

Loud by_value(Loud x, int n) {
    if (n == 0) return x;
    return by_value(x, n - 1);
}

Loud by_name(int n) {
    Loud made(n);
    if (n > 0) made.id += by_name(n - 1).id;
    return made;
}

const Loud &by_reference(const Loud &x, int n) { return n ? by_reference(x, n - 1) : x; }

struct Pinned {
    int n;
    Pinned(int m) : n(m) {}
    Pinned(const Pinned &) = delete;
};
Pinned pinned(int n) { return n ? pinned(n - 1) : Pinned(7); }

namespace maths {
namespace {
template <class T> T power(T base, unsigned n = 3) { return n == 0 ? 1 : base * power(base, n - 1); }
}
auto triangle(int n) {
    if (n == 0) return 0L;
    return n + triangle(n - 1);
}
template <int n> int countdown() {
    if constexpr (n == 0) return 0;
    else return 1 + countdown<n - 1>();
}
}

int digits(int n) { return n < 10 ? 1 : 1 + digits(n / 10); }
int digits(const string &s) { return s.empty() ? 0 : 1 + digits(s.substr(1)); }
constexpr int square(int n) { return n * n; }

template <class Key> class Tree {
    struct Node {
        Key key;
        unique_ptr<Node> left, right;
        int height() const { return 1 + max(left ? left->height() : 0, right ? right->height() : 0); }
    };
    unique_ptr<Node> root;
    void insert(unique_ptr<Node> &at, const Key &key);
    Node *leftmost(Node *node) const { return node->left ? leftmost(node->left.get()) : node; }

  public:
    void add(const Key &key) { insert(root, key); }
    int levels() const { return root->height(); }
    Key least() const { return leftmost(root.get())->key; }
};

template <class Key> void Tree<Key>::insert(unique_ptr<Node> &at, const Key &key) {
    if (!at) at.reset(new Node{key, nullptr, nullptr});
    else if (key < at->key) insert(at->left, key);
    else insert(at->right, key);
}

struct Expression {
    virtual ~Expression() = default;
    virtual int value() const = 0;
};
struct Number : Expression {
    int n;
    Number(int m) : n(m) {}
    int value() const override { return n; }
};
struct Sum : Expression {
    shared_ptr<Expression> a, b;
    Sum(shared_ptr<Expression> x, shared_ptr<Expression> y) : a(x), b(y) {}
    int value() const override { return a->value() + b->value(); }
};

struct Functor {
    int operator()(int n) { return n ? (*this)(n - 1) + 2 : 0; }
    static bool even(int n) { return n == 0 || odd(n - 1); }
    static bool odd(int n) noexcept { return n != 0 && even(n - 1); }
};

struct Link {
    int item;
    Link *next;
};
ostream &operator<<(ostream &out, const Link &link) {
    if (link.next) out << *link.next;
    return out << link.item << "\n";
}

void release(Link *link) {
    if (!link) return;
    release(link->next);
    delete link;
}
struct List {
    Link *head;
    ~List() { release(head); }
};
int owner(int n) {
    List list{new Link{n, new Link{n, nullptr}}};
    return n ? owner(n - 1) : 0;
}

int fall(int n) {
    Loud guard(100 + n);
    if (n == 0) throw out_of_range("the bottom");
    return fall(n - 1);
}

pair<int, int> euclid(int a, int b) {
    if (b == 0) return {1, 0};
    auto [x, y] = euclid(b, a % b);
    return {y, x - a / b * y};
}

int cached(int n) {
    static map<int, int> known{{0, 0}, {1, 1}};
    if (auto at = known.find(n); at != known.end()) return at->second;
    return known[n] = cached(n - 1) + cached(n - 2);
}

int jumps(int n) {
    int total = 0;
    switch (n % 3) {
    case 0:
        if (n == 0) goto done;
        [[fallthrough]];
    case 1: {
        int part = jumps(n - 1);
        total += part;
        break;
    }
    default:
        while (int rest = n--) total += jumps(rest - 1);
    }
    do total++; while (false);
done:
    return total;
}

int sum(const int *items, int n) { return n ? *items + sum(items + 1, n - 1) : 0; }
int repeat(int (*f)(int), int n) { return n ? f(repeat(f, n - 1)) : 1'234; }

template <class Step> struct Combinator {
    Step step;
    int operator()(int n) const { return step(*this, n); }
};
template <class Step> Combinator<Step> fixed_point(Step step) { return {step}; }

template <class T, class = void> struct Wrapper {
    T item;
    Wrapper doubled(int n) const { return n ? Wrapper{item + item}.doubled(n - 1) : *this; }
};

void print_raw();

void run(int round) {
    if (round > 0) return run(round - 1);
    by_value(Loud(1), 2);
    const Loud &kept = by_name(2);
    printf("%d\n", &by_reference(kept, 2) == &kept);
    printf("%d\n", pinned(2).n);
    printf("%d %g %ld %d\n", maths::power(2), maths::power(0.5, 2), maths::triangle(3), maths::countdown<2>());
    printf("%d %d\n", digits(1234), digits("abc"));

    Tree<string> tree;
    for (const char *word : {"m", "c", "x", "a"}) tree.add(word);
    printf("%d %s\n", tree.levels(), tree.least().c_str());
    auto one = make_shared<Number>(1);
    printf("%d\n", Sum(make_shared<Sum>(one, one), one).value());
    printf("%d %d\n", Functor()(2), Functor::even(3));
    Link last{2, nullptr}, first{1, &last};
    cout << first;
    owner(1);
    try {
        fall(2);
    } catch (const exception &error) {
        puts(error.what());
    }
    printf("%d %d %d\n", euclid(12, 5).first, cached(5), jumps(4));

    int size = square(2), items[size];
    fill(items, items + size, 0);
    static_assert(square(3) == 9);
    items[1] = 5;
    printf("%d %d\n", sum(items, size), repeat(digits, 2));

    vector<vector<int>> edges{{1, 2}, {2}, {}};
    int visits = 0;
    auto visit = [&](auto &&self, int node) -> void {
        visits++;
        for (int next : edges[node]) self(self, next);
    };
    visit(visit, 0);
    function<string(int)> stars;
    stars = [&](int n) { return n ? stars(n - 1) + "*" : string(); };
    vector<int> sizes{2, 1};
    for_each(sizes.begin(), sizes.end(), [&](int n) { puts(stars(n).c_str()); });
    function<void(int)> ticks([&](int n) { if (n) ticks(n - 1); });
    ticks(2);
    auto halves = fixed_point([](auto self, int n) -> int { return n ? 1 + self(n / 2) : 0; });
    printf("%d %d\n", halves(4), Wrapper<int>{1}.doubled(2).item);
    assert(visits == 4);
    print_raw();
}

int main() { run(1); }

void print_raw() {
    puts(R"(raw:
text)");
}
