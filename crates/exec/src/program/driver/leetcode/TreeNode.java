/** LeetCode's binary tree. */
class TreeNode {
    int val;
    TreeNode left;
    TreeNode right;

    TreeNode() {}

    TreeNode(int value) {
        val = value;
    }

    TreeNode(int value, TreeNode first, TreeNode second) {
        val = value;
        left = first;
        right = second;
    }
}
