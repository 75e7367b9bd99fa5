/* As online judges supply it. Under this file's name, it is a type of the program with no lines. */
#line 1 "--call"
struct ListNode {
    int val = 0;
    ListNode *next = nullptr;

    ListNode(int value = 0, ListNode *rest = nullptr) : val(value), next(rest)
    {
    }
};
