// What LeetCode puts before a solution in C++, and how its nodes are read and written.

using namespace std;

#ifndef BANRYE_OWN_ListNode
struct ListNode {
    int val;
    ListNode *next;
    ListNode(int value = 0, ListNode *rest = nullptr) : val(value), next(rest) {}
};
#endif

#ifndef BANRYE_OWN_TreeNode
struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int value = 0, TreeNode *first = nullptr, TreeNode *second = nullptr)
        : val(value), left(first), right(second) {}
};
#endif

// Hands a lambda itself as its first argument.
template <class Lambda> struct banrye_recursive {
    mutable Lambda lambda;
    template <class... Values>
    auto operator()(Values &&...values) const -> decltype(lambda(*this, std::forward<Values>(values)...)) {
        return lambda(*this, std::forward<Values>(values)...);
    }
};
struct banrye_recursion {
    template <class Lambda> banrye_recursive<Lambda> operator*(Lambda lambda) { return {lambda}; }
};

// `link` hangs a new node below those before it. There is one `made` for each kind of node.
template <class Node, class Link> void banrye_read_nodes(Node *&first, Link link) {
    static std::vector<Node *> made;
    long long count = banrye_io_integer(), value = count < 0 ? banrye_io_integer() : 0;
    first = count < 0 ? new Node(static_cast<int>(value)) : nullptr;
    for (size_t at = made.size(); count < 0 && at--;) {
        first = made[at]->val == value ? made[at] : first;
    }
    for (size_t start = made.size(), at = 0; count-- > 0; at++) {
        if (banrye_io_node(&value)) {
            made.push_back(new Node(static_cast<int>(value)));
            at ? link(&made[start], at - 1, made.back()) : void(first = made.back());
        }
    }
}

template <class Node> void banrye_read_tree(Node *&root) {
    banrye_read_nodes(root, [](Node **nodes, size_t place, Node *child) {
        (place % 2 ? nodes[place / 2]->right : nodes[place / 2]->left) = child;
    });
}

template <class Node> void banrye_read_linked(Node *&head) {
    banrye_read_nodes(head, [](Node **nodes, size_t place, Node *next) { nodes[place]->next = next; });
}

// A node that is met again is written as "cycle", and ends the list.
template <class Node> void banrye_write_nodes(Node *first, std::vector<Node *Node::*> links) {
    std::vector<Node *> order(1, first);
    std::unordered_set<Node *> seen;
    size_t missing = 0;
    banrye_io_open();
    for (size_t at = 0; at < order.size(); at++) {
        Node *node = order[at];
        missing += !node;
        for (; node && missing > 0; missing--) {
            banrye_io_put("null");
        }
        if (node && !seen.insert(node).second) {
            banrye_io_put("\"cycle\"");
            break;
        }
        for (size_t link = 0; node && link < links.size(); link++) {
            order.push_back(node->*links[link]);
        }
        node ? banrye_io_put_integer(node->val, 1) : void();
    }
    banrye_io_close();
}

template <class Node> void banrye_write_tree(Node *root) {
    banrye_write_nodes(root, {&Node::left, &Node::right});
}

template <class Node> void banrye_write_linked(Node *head) { banrye_write_nodes(head, {&Node::next}); }
