use super::Grammar::{C, Cpp, Java, JavaScript, Python};
use super::*;

fn last_named<'c>(code: &'c Code, text: &str) -> Node<'c> {
    code.nodes().filter(|it| it.text() == text).last().unwrap()
}

#[test]
fn a_name_means_the_innermost_variable_and_has_its_type() {
    let list = |element| Type::List(Box::new(element));
    for (grammar, text, expected) in [
        (C, "char x; int main() { { double x; } x; }", Type::Character),
        (C, "typedef long long ll; int x; void f(ll x[][5]) { x; }", list(list(Type::Long))),
        (Cpp, "int x; int main() { vector<bool> x(n); x; }", list(Type::Boolean)),
        (Cpp, "int f(double x); int x; int main() { for (auto y : v) x; }", Type::Integer),
        (
            Java,
            "class A { void f() { g(x); } static long[] x; void g() { h(x); } }",
            list(Type::Long),
        ),
        (Python, "x = 1.5\ndef f():\n    global x\n    x = 2\n    x\n", Type::Real),
        (Python, "x = 1.5\ndef f():\n    y, x = map(int, s)\n    x\n", Type::Integer),
        (JavaScript, "let x = 'a'; for (let x = 0; ; ) {} x;", Type::String),
    ] {
        let code = Code::parse(text, grammar).unwrap();
        assert_eq!(Symbols::of(&code).type_of(last_named(&code, "x")), expected, "{text}");
    }
}

#[test]
fn a_moved_statement_takes_its_new_indentation_and_leaves_no_blank_line() {
    let code = Code::parse("for i in a:  # all\n    x\n    if i:\n        y\n", Python).unwrap();
    let find = |kind| code.nodes().find(|it| it.kind() == kind).unwrap();
    let (outer, inner) = (find(Kind::Loop), find(Kind::If));
    let splices = [Splice::delete(inner), Splice::before(outer, &inner.dedented()).unwrap()];
    assert_eq!(code.spliced(&splices), "if i:\n    y\nfor i in a:  # all\n    x\n");
}

#[test]
fn what_cannot_be_read_says_why() {
    let unread = |text: &str| Code::parse(text, C).err();
    assert_eq!(unread(&"int x;".repeat(MOST_BYTES)), Some(Unread::TooLarge));
    let deep = format!("int x = {}1{};", "(".repeat(20_000), ")".repeat(20_000));
    assert_eq!(unread(&deep), Some(Unread::TooDeep));
    assert_eq!(unread("#define GO {\nint main() GO puts(\"\") END"), Some(Unread::Unparsed(2)));
    assert_eq!(unread("int main() { int s = 0;\nREP(i, 5) s += i;\nreturn s; }"), None);
}

#[test]
fn a_long_table_is_one_node() {
    let count = |items: usize| {
        let text = format!("t = [{}]", "1,".repeat(items));
        Code::parse(&text, Grammar::Python).unwrap().nodes().filter(|it| it.text() == "1").count()
    };
    assert_eq!([count(200), count(201)], [200, 0]);
}
