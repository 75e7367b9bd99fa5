/* As online judges supply it. Under this file's name, it is a type of the program with no lines. */
#line 1 "--call"
struct TreeNode {
    int val = 0;
    TreeNode *left = nullptr, *right = nullptr;

    TreeNode(int value = 0, TreeNode *first = nullptr, TreeNode *second = nullptr)
        : val(value), left(first), right(second)
    {
    }
};
