/* What a judge's `class Solution` takes for granted, and the arguments of its --call. */
#ifndef RECTREE_JUDGE_HPP
#define RECTREE_JUDGE_HPP

#pragma GCC system_header

#include <bits/stdc++.h>

using namespace std;

namespace rectree
{

/* A number, a string, a null, or what stood in brackets. */
struct given {
    long double number = 0;
    string text;
    vector<given> items;
    bool is_null = false;

    template <class T, class = enable_if_t<is_arithmetic_v<T>>> given(T value) : number(value)
    {
    }

    given(const char *value) : number(*value), text(value)
    {
    }

    given(nullptr_t) : is_null(true)
    {
    }

    template <class T> T as() const
    {
        if constexpr (is_arithmetic_v<T>) {
            return static_cast<T>(number);
        } else if constexpr (is_same_v<T, string>) {
            return text;
        } else if constexpr (is_pointer_v<T>) {
            return nodes(static_cast<T>(nullptr));
        } else {
            T all;
            for (const given &item : items)
                all.push_back(item.as<typename T::value_type>());
            return all;
        }
    }

  private:
    template <class Node> auto nodes(Node *head) const -> decltype(void(head->next), +head)
    {
        for (size_t i = items.size(); i-- > 0;) {
            Node *node = new Node(items[i].as<int>());
            node->next = exchange(head, node);
        }
        return head;
    }

    /* Level by level. A missing node is null, and has no places for children. */
    template <class Node> auto nodes(Node *root) const -> decltype(void(root->left), +root)
    {
        vector<Node **> places{&root};
        for (size_t i = 0; i < items.size(); i++) {
            if (items[i].is_null)
                continue;
            if (i >= places.size())
                throw invalid_argument("a node of the --call has no parent");
            Node *node = *places[i] = new Node(items[i].as<int>());
            places.insert(places.end(), {&node->left, &node->right});
        }
        return root;
    }
};

/* It becomes whatever the parameter is, and lasts so that a reference may be taken to it. */
struct brackets {
    given whole{0};

    explicit brackets(vector<given> items)
    {
        whole.items = move(items);
    }

    operator given() const
    {
        return whole;
    }

    template <class T, class = enable_if_t<!is_same_v<remove_const_t<T>, given>>>
    operator T &() const
    {
        return *new T(whole.as<remove_const_t<T>>());
    }
};

} // namespace rectree

#endif
